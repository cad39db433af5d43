#include <chrono>

#include "bots/strategy/self_play.hpp"
#include "bots/strategy/static_evaluator.hpp"
#include "cli/command.hpp"
#include "cli/common/progress.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/cgp.hpp"

namespace wordhall::cli {
namespace {

constexpr const char* kSelfPlayExample = "  wordhall bench selfplay --games 10000 --threads 2";

constexpr const char* kMovesExample = "  wordhall bench moves --repeat 20 < positions.cgp";

class BenchSelfPlay final : public Command {
 public:
  explicit BenchSelfPlay(CLI::App& parent)
      : Command(parent, "selfplay", "Time games of the best static move against itself",
                kSelfPlayExample) {
    add_number("--games", games_, 1, 1'000'000'000, "Games to play (default 1000)");
    add_threads_flag(plan_.threads);
    add_seed_flag(plan_.seed, "Chooses the tiles drawn (default 0)");
    add_portable_flag(plan_.instructions);
    add_rules_flags();
    add_leaves_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    SetupFlags flags = setup_flags();
    flags.settings.insert(flags.settings.begin(),
                          {"end_racks=double", "word_check=speller"});  // As in tournaments.
    Setup setup(flags, Setup::Use::kLongSearch);
    const auto rules = WH_TRY(setup.rules());
    WH_TRY(check_crossword(*rules));
    WH_TRY(check_player_count(*rules, 2));
    if (rules->scoreless_rounds == 0)
      return fail("usage", "set scoreless_rounds, or a game might never end");
    const Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
    const auto leaves = WH_TRY(setup.values(rules->tiles, lexicon)).under(*rules).leaves;

    const auto start = std::chrono::steady_clock::now();
    const SelfPlayTotals totals = play(*rules, lexicon, *leaves);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    report(totals, elapsed.count());
    return Status::kSuccess;
  }

 private:
  SelfPlayTotals play(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves) {
    Progress progress(true);
    progress.begin("playing " + text::counted(games_, "game"));
    SelfPlayPlan plan = plan_;
    plan.games = games_;
    plan.progress = [&](std::size_t begun) {
      progress.advance(static_cast<double>(begun) / games_);
    };
    return self_play(rules, lexicon, leaves, plan);
  }

  void report(const SelfPlayTotals& totals, double seconds) const {
    const double mean_score = static_cast<double>(totals.points) / (2.0 * games_);
    const std::string signature = fmt::format("{:016x}", totals.signature);
    const std::string speed =
        fmt::format("{:.2f} s, {:.0f} games a second", seconds, games_ / seconds);
    if (output().json) {
      // The time stays out, so that a seed gives the same line on every run.
      remark(speed);
      Output::print(json_line({{"games", games_},
                               {"mean_score", mean_score},
                               {"signature", signature},
                               {"turns", totals.turns}}));
    } else {
      Output::print(fmt::format(
          "Games       {}\nTurns       {}\nMean score  {:.1f}\nSignature   {}\nTime        {}\n",
          games_, totals.turns, mean_score, signature, speed));
    }
  }

  int games_ = 1000;
  SelfPlayPlan plan_;
};

class BenchMoves final : public Command {
 public:
  explicit BenchMoves(CLI::App& parent)
      : Command(parent, "moves", "Time finding every legal move in the positions on standard input",
                kMovesExample) {
    add_number("--repeat", repeats_, 1, 1'000'000, "Times to go through them (default 1)");
    add_portable_flag(instructions_);
    add_rules_flags();
    add_leaves_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    Setup setup(setup_flags(), Setup::Use::kLongSearch);
    const auto rules = WH_TRY(setup.rules());
    WH_TRY(check_crossword(*rules));
    const std::vector<View> views = WH_TRY(read_positions(*rules));
    const Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
    const auto leaves = WH_TRY(setup.values(rules->tiles, lexicon)).under(*rules).leaves;
    StaticEvaluator evaluator(*rules, lexicon, *leaves, instructions_);

    std::size_t moves = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int repeat = 0; repeat < repeats_; ++repeat) {
      for (const View& view : views) moves += evaluator.all(view).size();
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    remark(fmt::format("{:.2f} s, {:.0f} moves a second", elapsed.count(),
                       static_cast<double>(moves) / elapsed.count()));
    const std::size_t positions = views.size() * repeats_;
    Output::print(output().json
                      ? json_line({{"positions", positions}, {"moves", moves}})
                      : fmt::format("Positions   {}\nMoves       {}\n", positions, moves));
    return Status::kSuccess;
  }

 private:
  static Result<std::vector<View>> read_positions(const Rules& rules) {
    const Blob input = WH_TRY(read_file("-", 64 * kMegabyte));
    std::vector<View> views;
    std::string_view rest = input.bytes();
    for (int number = 1; !rest.empty(); ++number) {
      const std::string_view line = text::trim(text::take_line(rest));
      if (!line.empty())
        views.push_back(movers_view(
            rules, WH_TRY(located(fmt::format("line {}", number), parse_cgp(line, rules)))));
    }
    return views;
  }

  int repeats_ = 1;
  Instructions instructions_ = Instructions::kBest;
};

}  // namespace

CLI::App& bench_group(CLI::App& app) {
  CLI::App& group = *app.add_subcommand("bench", "Measure the speed of the engine and the host");
  group.require_subcommand(1)->footer(
      fmt::format("Examples:\n{}\n{}", kSelfPlayExample, kMovesExample));
  return group;
}

std::unique_ptr<Command> bench_selfplay_command(CLI::App& group) {
  return std::make_unique<BenchSelfPlay>(group);
}

std::unique_ptr<Command> bench_moves_command(CLI::App& group) {
  return std::make_unique<BenchMoves>(group);
}

}  // namespace wordhall::cli
