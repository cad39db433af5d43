#include "bots/fuzzing/check.hpp"
#include "engine/base/overloaded.hpp"

namespace wordhall::fuzzing {
namespace {

// The game ends when the rules say and no sooner, and until then it moves on.
class EndingCheck final : public Check {
 public:
  using Check::Check;

  Result<> judge(const Attempt& attempt) override {
    if (!attempt.events) return {};
    for (const protocol::EventBody& event : *attempt.events) count_turn(event);
    const Snapshot& now = attempt.after;
    const std::optional<std::string_view> due = reason_to_end(attempt);
    if (now.has_ended()) return due ? Result<>() : fail("", "the game has ended for no reason");
    if (due) return fail("", "the game goes on though {}", *due);
    if (now.status.may_move.empty() && !now.status.question)
      return fail("", "the game goes on, but nobody may move or vote");
    return check_progress(attempt);
  }

 private:
  void count_turn(const protocol::EventBody& event) {
    namespace notice = protocol::notice;
    match(
        event, [&](const notice::Played&) { idle_turns_ = 0; },
        [&](const notice::Lettered&) { idle_turns_ = 0; },
        [&](const notice::Passed&) { ++idle_turns_; },
        [&](const notice::Exchanged&) { ++idle_turns_; },
        [&](const notice::Withdrawn& e) { idle_turns_ += e.turn_lost ? 1 : 0; },
        [](const auto&) {});
  }

  [[nodiscard]] std::optional<std::string_view> reason_to_end(const Attempt& attempt) const {
    const Kind kind = attempt.action.kind;
    const Snapshot& now = attempt.after;
    const Seats active = now.players().active_seats();
    const bool boggle = rules().game == GameKind::kBoggle;
    if (kind == Kind::kStop) return "it was stopped";
    if (kind == Kind::kLeave && rules().table.leaver == Leaver::kEndsGame)
      return "a player has left";
    // The last player may go on alone if the others merely left a game that its owner ends.
    const int fewest = kind == Kind::kLeave && rules().table.owner_ends && !boggle ? 1 : 2;
    if (std::holds_alternative<Resign>(attempt.action.command) && active.size() < fewest)
      return "too few players are left";
    if (boggle) return kind == Kind::kTimeout ? "the time is up" : reason_to_end_search(now);
    if (now.status.question) return {};
    if (rules().scoreless_rounds > 0 && idle_turns_ >= rules().scoreless_rounds * active.size())
      return "the scoreless rounds are over";
    if (!now.secrets)
      return is_full(now.board()) ? std::optional("the board is full") : std::nullopt;
    const auto is_out = [&state = *now.secrets](Seat seat) { return state.rack(seat).empty(); };
    return std::ranges::any_of(active, is_out) ? std::optional("a player is out") : std::nullopt;
  }

  static std::optional<std::string_view> reason_to_end_search(const Snapshot& now) {
    for (const Seat seat : now.players().active_seats()) {
      if (!now.view<protocol::BoggleView>(seat).round().searchers[index(seat)].finished) return {};
    }
    return "everyone has finished";
  }

  [[nodiscard]] bool is_full(const Board& board) const {
    for (int square = 0; square < rules().layout.rows() * rules().layout.columns(); ++square) {
      const Square at(square / rules().layout.columns(), square % rules().layout.columns());
      if (board[at].empty() && !rules().layout[at].blocked) return false;
    }
    return true;
  }

  // Tiles, squares and words run out, so a game in which every action gets somewhere must end.
  Result<> check_progress(const Attempt& attempt) {
    constexpr int kLongestReview = 3;
    const Snapshot& now = attempt.after;
    if (attempt.action.kind == Kind::kVote) ++votes_;
    if (!now.status.question) votes_ = 0;
    if (votes_ >= kLongestReview) return fail("", "{} votes have not settled the move", votes_);
    if (now == attempt.before) return fail("", "the action was accepted, but changed nothing");
    return {};
  }

  int idle_turns_ = 0;
  int votes_ = 0;  // On the move under review.
};

}  // namespace

std::unique_ptr<Check> ending_check(const Table& table) {
  return std::make_unique<EndingCheck>(table);
}

}  // namespace wordhall::fuzzing
