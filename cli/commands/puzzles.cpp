#include "bots/study/puzzles.hpp"

#include "bots/study/open_lesson.hpp"
#include "cli/commands/command.hpp"
#include "cli/display/puzzle_view.hpp"
#include "cli/hosting/own_store.hpp"
#include "platform/entropy.hpp"

namespace wordhall::cli {
namespace {

class Puzzles final : public Command {
 public:
  explicit Puzzles(CLI::App& parent)
      : Command(parent, "puzzles", "Find positions that have one clearly best move",
                R"(  wordhall puzzles --count 3 --theme only-bingo
  wordhall puzzles games/*.gcg --player ann --theme missed
  wordhall puzzles --my-games --json)") {
    CLI::Option* files =
        app()
            .add_option("GAME.gcg", files_, "Records to look in (default: games of self-play)")
            ->type_name("");
    app()
        .add_option("--player", player_, "Only the turns of this player")
        ->type_name("NICK")
        ->needs(files);
    app()
        .add_flag("--my-games", looks_in_store_, "Look in your turns of `wordhall play`")
        ->excludes(files);
    add_number("--count", count_, 1, 1'000'000, "How many (default 5, or all that the games have)");
    app()
        .add_option("--theme", theme_name_,
                    fmt::format("Only those with it: {}", fmt::join(protocol::kThemes.names, ", ")))
        ->type_name("THEME");
    add_seed_flag(seed_, "Decides the games of self-play (default: new ones)");
    add_name_flag();
    add_rules_flags();
    add_values_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    if (!theme_name_.empty()) theme_ = WH_TRY(protocol::kThemes.parse("--theme", theme_name_));
    Setup setup(setup_flags());
    if (looks_in_store_) {
      WH_TRY(look_in(WH_TRY(stored_own_games(setup, WH_TRY(student()).name)), setup));
    } else {
      WH_TRY(files_.empty() ? look_in_self_play(setup)
                            : look_in(WH_TRY(games_in_records(setup, files_, player_)), setup));
    }
    // They come last, so that they can be left off the screen.
    if (!answers_.empty()) Output::print("Answers\n" + answers_);
    if (shown_ == 0) remark("no such puzzle was found");
    return shown_ > 0 ? Status::kSuccess : Status::kNo;
  }

 private:
  Result<> look_in_self_play(Setup& setup) {
    constexpr int kUsualCount = 5;
    constexpr int kMostFruitlessGames = 3000;
    if (theme_ == protocol::Theme::kMissed)
      return fail("usage", "--theme missed needs games: name some, or add --my-games");
    const auto rules = WH_TRY(setup.rules());
    WH_TRY(check_crossword(*rules));
    WH_TRY(check_player_count(*rules, 2));
    const Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
    const Values values = WH_TRY(setup.values(rules->tiles, lexicon)).under(*rules);
    if (!was_given("--seed")) seed_ = Random(fresh_secret()).below(INT_MAX);
    if (!was_given("--count")) count_ = kUsualCount;
    PuzzleFinder finder(*rules, lexicon, *values.leaves);
    for (int game = 0, last_fruitful = 0;
         shown_ < count_ && game - last_fruitful < kMostFruitlessGames; ++game) {
      // One from a game, since a later board would give away the answer.
      const std::vector<PuzzleFinder::Puzzle> puzzles = finder.in_self_play(seed_, game);
      const auto found =
          std::ranges::find_if(puzzles.rbegin(), puzzles.rend(),
                               [&](const auto& each) { return has_theme(each, theme_); });
      if (found == puzzles.rend()) continue;
      WH_TRY(show(*rules, *found, {}));
      last_fruitful = game;
    }
    return {};
  }

  Result<> look_in(const std::vector<OwnGame>& games, const Setup& setup) {
    for (const auto& [name, game] : games) {
      const Values values = WH_TRY(setup.values(game.lesson.rules->tiles, *game.lesson.lexicon));
      const OpenLesson lesson = WH_TRY(
          located(name, OpenLesson::open(game.lesson, [&](const Rules& rules, const Lexicon&) {
                    return values.under(rules);
                  })));
      if (const std::optional<Error>& problem = lesson.game.problem())
        remark(fmt::format("{}: {}", name, problem->message));
      PuzzleFinder finder(*lesson.rules, *lesson.lexicon, *lesson.values.leaves);
      for (const gcg::Decision& decision : lesson.game.replay().decisions) {
        const auto puzzle =
            decision.view.seat == game.seat && shown_ < count_ ? finder.at(decision) : std::nullopt;
        if (!puzzle || !has_theme(*puzzle, theme_)) continue;
        WH_TRY(show(*lesson.rules, *puzzle,
                    looks_in_store_ ? PuzzleSource()
                                    : PuzzleSource{.file = name, .turn = decision.turn + 1}));
      }
    }
    return {};
  }

  Result<> show(const Rules& rules, const PuzzleFinder::Puzzle& puzzle,
                const PuzzleSource& source) {
    ++shown_;
    if (output().json) {
      Output::print(puzzle_as_json(puzzle, source));
      return {};
    }
    Output::print(WH_TRY(puzzle_as_text(shown_, rules, puzzle, source, Output::colour())));
    answers_ += puzzle_answer(shown_, puzzle);
    return {};
  }

  std::vector<std::string> files_;
  std::string player_;
  std::string theme_name_;
  bool looks_in_store_ = false;
  int count_ = INT_MAX;
  std::uint64_t seed_ = 0;
  std::optional<protocol::Theme> theme_;
  int shown_ = 0;
  std::string answers_;
};

}  // namespace

std::unique_ptr<Command> puzzles_command(CLI::App& app) { return std::make_unique<Puzzles>(app); }

}  // namespace wordhall::cli
