#include "bots/fuzzing/board_change.hpp"
#include "bots/fuzzing/check.hpp"

namespace wordhall::fuzzing {
namespace {

// Legal actions are accepted and illegal ones refused, and whatever reaches the board may lie
// there.
class LegalityCheck final : public Check {
 public:
  using Check::Check;

  Result<> judge(const Attempt& attempt) override {
    if (!attempt.events) {
      if (attempt.action.legality != Legality::kLegal) return {};
      return fail("", "a legal action was refused: {}", attempt.events.error().message);
    }
    if (attempt.action.legality == Legality::kIllegal)
      return fail("", "an illegal action was accepted");
    if (const auto* verdict = std::get_if<Verdict>(&attempt.action.command))
      WH_TRY(check_vote(attempt, verdict->yes));
    const Squares fresh = changed_squares(attempt.before.board(), attempt.after.board());
    for (const Square square : fresh) {
      if (!rules().layout.contains(square) || rules().layout[square].blocked)
        return fail("", "a tile lies on {}, which is blocked or off the board", to_string(square));
    }
    if (fresh.empty() || rules().game != GameKind::kCrossword) return {};
    return check_play(attempt.before.board(), attempt.after.board(), fresh);
  }

 private:
  // A yes never takes a play off, and a no never lets a phony stand.
  [[nodiscard]] Result<> check_vote(const Attempt& attempt, bool yes) const {
    const std::optional<GameState>& before = attempt.before.secrets;
    if (!before || !before->table.review || attempt.after.status.question) return {};
    const bool stands = attempt.before.board() != attempt.after.board();
    const auto is_word = [&](const Word& word) { return subject().words.contains(word); };
    if (yes && !stands) return fail("", "a play was taken off by a vote in its favour");
    if (!yes && stands && !std::ranges::all_of(before->table.review->words, is_word))
      return fail("", "a phony stands though it was voted down");
    return {};
  }

  [[nodiscard]] Result<> check_play(const Board& before, const Board& after,
                                    const Squares& fresh) const {
    bool in_one_word = false;
    bool joined = before.empty() && std::ranges::count(fresh, rules().layout.start()) > 0;
    for (const Squares& run : runs_of(after, fresh)) {
      in_one_word = in_one_word || std::ranges::includes(run, fresh);
      joined = joined || !std::ranges::includes(fresh, run);
      const Word word = letters_on(after, run);
      if (rules().word_check == WordCheck::kSpeller && !subject().words.contains(word))
        return fail("", "the speller let {} stand", rules().alphabet().spell(word));
    }
    if (!in_one_word) return fail("", "the new tiles are not all in one word");
    if (!joined) return fail("", "the play neither touches a tile nor opens on the start square");
    return {};
  }
};

}  // namespace

std::unique_ptr<Check> legality_check(const Table& table) {
  return std::make_unique<LegalityCheck>(table);
}

}  // namespace wordhall::fuzzing
