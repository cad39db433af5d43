#include <chrono>

#include "bots/evaluation/self_play.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/progress.hpp"
#include "cli/reports/self_play_log.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/crossword/game.hpp"

namespace wordhall::cli {
namespace {

class BenchSelfPlay final : public Command {
 public:
  explicit BenchSelfPlay(CLI::App& parent)
      : Command(parent, "selfplay", "Time games of the best static move against itself",
                "  wordhall bench selfplay --games 10000 --threads 2\n"
                "  wordhall bench selfplay --games 100 --gcg games --turns turns.csv") {
    add_number("--games", games_, 1, 1'000'000'000, "Games to play (default 1000)");
    add_threads_flag(plan_.threads);
    add_seed_flag(plan_.seed, "Chooses the tiles drawn (default 0)");
    app().add_option("--gcg", record_folder_, "Save each game in this folder")->type_name("DIR");
    app()
        .add_option("--turns", table_, "Save a row of CSV for each turn; - is standard output")
        ->type_name("FILE");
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

    SelfPlayLog log(*rules, lexicon);
    WH_TRY(log.open(record_folder_, table_));
    if (!record_folder_.empty() || !table_.empty())
      plan_.on_game = [&](const SelfPlayGame& game) { log.add(game); };

    const auto start = std::chrono::steady_clock::now();
    const SelfPlayTotals totals = play(*rules, lexicon, *leaves);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    WH_TRY(log.close());
    if (table_ != "-") report(totals, elapsed.count());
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
  std::string record_folder_;
  std::string table_;
  SelfPlayPlan plan_;
};

}  // namespace

std::unique_ptr<Command> bench_selfplay_command(CLI::App& group) {
  return std::make_unique<BenchSelfPlay>(group);
}

}  // namespace wordhall::cli
