#include "bots/study/tutor.hpp"

#include "bots/study/lesson_search.hpp"
#include "bots/study/puzzles.hpp"
#include "bots/study/sheet.hpp"
#include "engine/base/quick_random.hpp"

namespace wordhall {
namespace {

class EngineTutor final : public protocol::Tutor {
 public:
  using Puzzle = protocol::reply::Puzzle;

  explicit EngineTutor(ValuesFor values_for) : values_for_(std::move(values_for)) {}

  [[nodiscard]] Result<protocol::reply::Sheet> study(const protocol::Lesson& lesson,
                                                     const protocol::request::Study& request,
                                                     bool gives_help) const override {
    return sheet_for(WH_TRY(OpenLesson::open(lesson, values_for_)), request, gives_help);
  }

  [[nodiscard]] Result<protocol::notice::Thought> think(const protocol::Lesson& lesson,
                                                        const protocol::request::Think& request,
                                                        protocol::ThinkingBudget budget,
                                                        const std::stop_token& stop,
                                                        const Report& report) const override {
    return search_lesson(WH_TRY(OpenLesson::open(lesson, values_for_)), request, budget, stop,
                         report);
  }

  [[nodiscard]] Result<std::vector<Word>> missed_bingos(const OwnGame& game) const override {
    return from_own_turns(game, &PuzzleFinder::missed_bingo);
  }

  [[nodiscard]] Result<Puzzle> puzzle(const protocol::Lesson& lesson,
                                      std::span<const OwnGame> games,
                                      const protocol::request::FindPuzzle& request) const override {
    std::vector<Puzzle> found;
    const auto take = [&](const std::vector<Puzzle>& puzzles) {
      std::ranges::copy_if(puzzles, std::back_inserter(found),
                           [&](const Puzzle& each) { return has_theme(each, request.theme); });
    };
    if (request.own) {
      for (const OwnGame& game : games) take(WH_TRY(from_own_turns(game, &PuzzleFinder::at)));
      if (found.empty()) return fail("no-puzzle", "your finished games have no such puzzle yet");
      return found[static_cast<std::size_t>(request.seed) % found.size()];
    }
    constexpr int kMostGames = 150;
    const Values values = values_for_(*lesson.rules, *lesson.lexicon);
    PuzzleFinder finder(*lesson.rules, *lesson.lexicon, *values.leaves);
    for (int game = 0; game < kMostGames && found.empty(); ++game)
      take(finder.in_self_play(request.seed, game));
    if (found.empty()) return fail("no-puzzle", "no such puzzle came up in {} games", kMostGames);
    return found[QuickRandom(request.seed, 0).below(static_cast<int>(found.size()))];
  }

 private:
  template <class Finding>
  Result<std::vector<Finding>> from_own_turns(
      const OwnGame& game,
      std::optional<Finding> (PuzzleFinder::*look)(const gcg::Decision&)) const {
    const OpenLesson lesson = WH_TRY(OpenLesson::open(game.lesson, values_for_));
    PuzzleFinder finder(*lesson.rules, *lesson.lexicon, *lesson.values.leaves);
    std::vector<Finding> findings;
    for (const gcg::Decision& decision : lesson.game.replay().decisions) {
      if (decision.view.seat != game.seat) continue;
      if (std::optional<Finding> finding = (finder.*look)(decision))
        findings.push_back(std::move(*finding));
    }
    return findings;
  }

  ValuesFor values_for_;
};

}  // namespace

std::shared_ptr<const protocol::Tutor> make_tutor(ValuesFor values_for) {
  return std::make_shared<const EngineTutor>(std::move(values_for));
}

}  // namespace wordhall
