#include <algorithm>
#include <csignal>
#include <span>

#include "cli/commands/command.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

// Says what to do next, which the parser's own messages do not.
Error usage_error(const CLI::App& app, const CLI::ParseError& error,
                  std::span<const std::string_view> arguments) {
  std::string command = "wordhall";
  for (const CLI::App* level = &app; !level->get_subcommands().empty();) {
    level = level->get_subcommands().front();
    command += ' ' + level->get_name();
  }
  const bool unknown = command == "wordhall" && !arguments.front().starts_with('-');
  return fail("usage", "{}; see `{} --help`",
              unknown ? "there is no command " + text::quote(arguments.front()) : error.what(),
              command)
      .value();
}

CLI::App& bench_group(CLI::App& app) {
  return *app.add_subcommand("bench", "Measure the speed of the engine and the host")
              ->require_subcommand(1)
              ->footer("Examples:\n  wordhall bench selfplay\n  wordhall bench load");
}

// CLI11 takes an argument such as [QU]A[NY] for a list, and strips its outer brackets. So it is
// given each with a zero byte at the end, which no argument can hold, and each option drops that.
void drop_guards(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    option->transform([](std::string value) {
      if (value.ends_with('\0')) value.pop_back();
      return value;
    });
  }
  for (CLI::App* part : command.get_subcommands({})) drop_guards(*part);
}

void parse(CLI::App& app, std::span<const std::string_view> arguments) {
  std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
  bool is_guarded = false;
  for (std::string& argument : reversed) {
    if (!argument.starts_with('[') || !argument.ends_with(']')) continue;
    argument += '\0';
    is_guarded = true;
  }
  if (is_guarded) drop_guards(app);
  app.parse(reversed);
}

int run(int count, char** values) {
  CLI::App app("Wordhall: host and play crossword games, seat bots, and solve positions.",
               "wordhall");
  app.set_version_flag("--version", "wordhall " WORDHALL_VERSION);
  app.require_subcommand(1);
  app.footer(R"(Examples:
  wordhall play --level easy                    play a bot
  wordhall play --friends 2                     play friends on other computers
  wordhall boggle                               play Boggle alone
  wordhall host --seats 2 --bots 2 --games 1    watch two bots play)");
  const std::array commands = {play_command(app),
                               boggle_command(app),
                               host_command(app),
                               admin_command(app),
                               join_command(app),
                               bot_command(app),
                               tournament_command(app),
                               check_engine_command(app),
                               check_word_command(app),
                               score_command(app),
                               verify_command(app),
                               convert_command(app),
                               moves_command(app),
                               endgame_command(app),
                               analyze_command(app),
                               position_command(app),
                               study_command(app),
                               quiz_command(app),
                               puzzles_command(app),
                               train_command(app),
                               fuzz_command(app),
                               solve_boggle_command(app),
                               build_dict_command(app),
                               bench_selfplay_command(bench_group(app)),
                               bench_moves_command(*app.get_subcommand("bench")),
                               bench_load_command(*app.get_subcommand("bench")),
                               manual_command(app),
                               help_command(app)};

  const std::vector<std::string_view> arguments(values + 1, values + count);
  if (arguments.empty()) {
    std::cerr << app.help();
    return static_cast<int>(Status::kBadInput);
  }
  try {
    parse(app, arguments);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    Output{.json = std::ranges::count(arguments, "--json") > 0}.report(
        usage_error(app, error, arguments));
    return static_cast<int>(Status::kBadInput);
  }

  Command& command = **std::ranges::find_if(commands, [](const auto& c) { return c->chosen(); });
  const Result<Status> status = command.run();
  if (!status) command.output().report(status.error());
  Output::flush();
  return static_cast<int>(status.value_or(Status::kBadInput));
}

}  // namespace
}  // namespace wordhall::cli

int main(int argc, char** argv) {
  // A file that outgrows its limit is then reported, like a full disk.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  try {
    return wordhall::cli::run(argc, argv);
  } catch (const std::exception& failure) {
    wordhall::cli::remark(failure.what());
    return static_cast<int>(wordhall::cli::Status::kBadInput);
  }
}
