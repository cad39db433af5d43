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

using Commands = std::vector<std::unique_ptr<Command>>;

// In the order in which help lists them.
Commands declare_commands(CLI::App& app) {
  Commands commands;
  const auto declare = [&](CLI::App& parent, auto... makers) {
    (commands.push_back(makers(parent)), ...);
  };
  declare(app, play_command, boggle_command, host_command, admin_command, join_command);
  std::ranges::move(club_commands(app), std::back_inserter(commands));
  declare(app, judge_command, bot_command, tournament_command, check_engine_command,
          check_word_command, score_command, verify_command, convert_command, moves_command,
          endgame_command, analyze_command, position_command, study_command, quiz_command,
          puzzles_command, train_command, net_samples_command, fuzz_command, solve_boggle_command,
          build_dict_command);
  declare(bench_group(app), bench_selfplay_command, bench_moves_command, bench_load_command);
  declare(app, manual_command, help_command);
  return commands;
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
  wordhall club new night.club --players players.csv
                                                run a club night
  wordhall boggle                               play Boggle alone
  wordhall host --seats 2 --bots 2 --games 1    watch two bots play)");
  const Commands commands = declare_commands(app);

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
