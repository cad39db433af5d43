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

using Commands = std::vector<std::unique_ptr<Command>>;

template <auto Make>
Commands one(CLI::App& app) {
  Commands commands;
  commands.push_back(Make(app));
  return commands;
}

Commands bench_commands(CLI::App& app) {
  CLI::App& group = *app.add_subcommand("bench", "Measure the speed of the engine and the host")
                         ->require_subcommand(1)
                         ->footer("Examples:\n  wordhall bench selfplay\n  wordhall bench load");
  Commands commands;
  for (const auto make : {bench_selfplay_command, bench_moves_command, bench_load_command})
    commands.push_back(make(group));
  return commands;
}

struct Declaration {
  std::string_view name;
  Commands (*declare)(CLI::App&);
  bool needs_others = false;
};

// In the order in which help lists them.
constexpr auto kDeclarations = std::to_array<Declaration>({
    {.name = "play", .declare = one<play_command>},
    {.name = "boggle", .declare = one<boggle_command>},
    {.name = "host", .declare = one<host_command>},
    {.name = "admin", .declare = one<admin_command>},
    {.name = "join", .declare = one<join_command>},
    {.name = "club", .declare = club_commands},
    {.name = "judge", .declare = one<judge_command>},
    {.name = "bot", .declare = one<bot_command>},
    {.name = "tournament", .declare = one<tournament_command>},
    {.name = "check-engine", .declare = one<check_engine_command>},
    {.name = "check-word", .declare = one<check_word_command>},
    {.name = "score", .declare = one<score_command>},
    {.name = "verify", .declare = one<verify_command>},
    {.name = "convert", .declare = one<convert_command>},
    {.name = "moves", .declare = one<moves_command>},
    {.name = "endgame", .declare = one<endgame_command>},
    {.name = "analyze", .declare = one<analyze_command>},
    {.name = "position", .declare = one<position_command>},
    {.name = "study", .declare = one<study_command>},
    {.name = "quiz", .declare = one<quiz_command>},
    {.name = "puzzles", .declare = one<puzzles_command>},
    {.name = "train", .declare = one<train_command>},
    {.name = "net-samples", .declare = one<net_samples_command>},
    {.name = "fuzz", .declare = one<fuzz_command>},
    {.name = "solve-boggle", .declare = one<solve_boggle_command>},
    {.name = "build-dict", .declare = one<build_dict_command>},
    {.name = "bench", .declare = bench_commands},
    {.name = "manual", .declare = one<manual_command>, .needs_others = true},
    {.name = "help", .declare = one<help_command>, .needs_others = true},
});

// Declaring them all takes longer than most short calls do.
Commands declare_commands(CLI::App& app, std::string_view first_argument) {
  const auto* chosen = std::ranges::find(kDeclarations, first_argument, &Declaration::name);
  if (chosen != kDeclarations.end() && !chosen->needs_others) return chosen->declare(app);
  Commands commands;
  for (const Declaration& declaration : kDeclarations)
    std::ranges::move(declaration.declare(app), std::back_inserter(commands));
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
  const std::vector<std::string_view> arguments(values + 1, values + count);
  const Commands commands = declare_commands(app, arguments.empty() ? "" : arguments.front());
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
