#include "bots/fuzzing/board_change.hpp"
#include "bots/fuzzing/check.hpp"
#include "engine/base/overloaded.hpp"
#include "protocol/games/common/translation.hpp"

namespace wordhall::fuzzing {
namespace {

namespace notice = protocol::notice;

using Points = std::array<int, kMaxPlayers>;

// What an event says that it does to its player's score.
int points_in(const protocol::EventBody& event) {
  return std::visit(
      []<class Event>(const Event& told) {
        if constexpr (std::is_same_v<Event, notice::Played>) return told.score;
        if constexpr (requires { told.points; }) return told.points;
        return 0;
      },
      event);
}

// Each score is the sum of what the events announce, and also what the rules' own words give when
// it is worked out afresh. The highest wins.
class ScoresCheck final : public Check {
 public:
  using Check::Check;

  Result<> judge(const Attempt& attempt) override {
    if (!attempt.events) return {};
    for (const protocol::EventBody& event : *attempt.events) {
      if (const protocol::SeatedPlayer* by = protocol::player_of(event))
        announced_[index(by->seat)] += points_in(event);
      WH_TRY(book(event, attempt));
    }
    const Scoreboard& players = attempt.after.players();
    for (int seat = 0; seat < players.seats.size(); ++seat) {
      const int score = players.seats[seat].score;
      if (score == earned_[seat] && score == announced_[seat]) continue;
      return fail("", "{} has {} points; the events add up to {}, and the rules give {}",
                  name_of(static_cast<Seat>(seat)), score, announced_[seat], earned_[seat]);
    }
    return players.ending ? check_winners(players, *players.ending) : Result<>();
  }

 private:
  Result<> book(const protocol::EventBody& event, const Attempt& attempt) {
    if (const auto* judged = std::get_if<notice::Judged>(&event))
      return book_claim(*judged, attempt);
    match(
        event,
        [&](const notice::Played& e) {
          earned_[index(e.by.seat)] += worth_of_play(attempt.before.board(), attempt.after.board());
          book_failed_challenge(attempt);
        },
        [&](const notice::Lettered&) {
          const Squares placed = changed_squares(attempt.before.board(), attempt.after.board());
          claimable_.clear();
          for (const Squares& run : runs_of(attempt.after.board(), placed))
            claimable_.push_back(letters_on(attempt.after.board(), run));
        },
        [&](const notice::Resigned& e) {
          const int seat = index(e.by.seat);
          removed_[seat] = e.reason == EndReason::kLeft && rules().table.leaver == Leaver::kRemoved;
          if (removed_[seat]) earned_[seat] = announced_[seat] = 0;
        },
        [&](const notice::Ended& e) { book_ending(e.outcome.reason, attempt); },
        [](const auto&) {});
    return {};
  }

  [[nodiscard]] int worth_of_play(const Board& before, const Board& after) const {
    const Squares fresh = changed_squares(before, after);
    int total = std::ssize(fresh) == rules().rack_size ? rules().bingo_bonus : 0;
    for (const Squares& run : runs_of(after, fresh)) {
      int sum = 0;
      int times = 1;
      for (const Square square : run) {
        const Premium premium = before[square].empty() ? rules().layout[square] : Premium();
        sum += premium.letter * rules().tiles.points(after[square].face());
        times *= premium.word;
      }
      total += sum * times;
    }
    return total;
  }

  // For a play that now stands.
  void book_failed_challenge(const Attempt& attempt) {
    const auto* verdict = std::get_if<Verdict>(&attempt.action.command);
    const std::optional<GameState>& before = attempt.before.secrets;
    if (verdict == nullptr || !before || !before->table.review) return;
    const Review& review = *before->table.review;
    const bool objected = review.question == Question::kChallenge && !verdict->yes;
    const std::optional<Seat> challenger = objected ? verdict->objector : review.challenger;
    if (challenger && rules().challenge_penalty == ChallengePenalty::kPoints)
      earned_[index(*challenger)] -= rules().challenge_points;
  }

  Result<> book_claim(const notice::Judged& judged, const Attempt& attempt) {
    const Word word = WH_TRY(rules().alphabet().read_word(judged.word));
    const auto run = std::ranges::find(claimable_, word);
    if (run == claimable_.end()) return fail("", "the last letter did not make {}", judged.word);
    claimable_.erase(run);
    const auto* verdict = std::get_if<Verdict>(&attempt.action.command);
    if (verdict != nullptr ? verdict->yes : subject().words.contains(word))
      earned_[index(judged.by.seat)] += static_cast<int>(word.size());
    return {};
  }

  void book_ending(EndReason reason, const Attempt& attempt) {
    if (rules().game == GameKind::kBoggle) book_words(attempt.after);
    if (reason == EndReason::kAborted) return;
    if (attempt.after.secrets && (reason == EndReason::kOut || reason == EndReason::kScoreless))
      book_racks(*attempt.after.secrets);
    for (int seat = 0; seat < kMaxPlayers; ++seat) {
      if (!removed_[seat]) earned_[seat] -= attempt.action.penalties[seat];
    }
  }

  void book_racks(const GameState& state) {
    if (rules().end_racks == EndRacks::kIgnore) return;
    const Seats active = state.table.active_seats();
    const Seat* out = std::ranges::find_if(active, [&](Seat s) { return state.rack(s).empty(); });
    const bool doubled = out != active.end() && rules().end_racks == EndRacks::kDouble;
    for (const Seat seat : active) {
      const int held = rules().tiles.points(state.rack(seat));
      if (!doubled) earned_[index(seat)] -= held;
      if (out != active.end()) earned_[index(*out)] += doubled ? 2 * held : held;
    }
  }

  // A word that nobody else still in the game has found is worth what its preview promised.
  void book_words(const Snapshot& end) {
    const Seats active = end.players().active_seats();
    for (const Seat seat : active) {
      const auto& own = end.view<protocol::BoggleView>(seat);
      for (const Word& word : own.view().words) {
        const auto has_it = [&](Seat other) {
          return std::ranges::count(end.view<protocol::BoggleView>(other).view().words, word) > 0;
        };
        if (std::ranges::count_if(active, has_it) > 1) continue;
        const auto preview = own.preview(protocol::written({&word, 1}, own.alphabet()).front());
        earned_[index(seat)] += preview ? preview->score : 0;
      }
    }
  }

  static Result<> check_winners(const Scoreboard& players, const event::Ended& ending) {
    const Seats active = players.active_seats();
    for (int number = 0; number < players.seats.size(); ++number) {
      const auto seat = static_cast<Seat>(number);
      const auto is_ahead = [&](Seat other) { return players[other].score > players[seat].score; };
      const bool should_win = ending.reason != EndReason::kAborted && !players[seat].resigned &&
                              std::ranges::none_of(active, is_ahead);
      if (should_win != (std::ranges::count(ending.winners, seat) > 0))
        return fail("", "{} should {}have won", name_of(seat), should_win ? "" : "not ");
    }
    return {};
  }

  Points announced_{};
  Points earned_{};
  std::array<bool, kMaxPlayers> removed_{};
  std::vector<Word>
      claimable_;  // In letters: the runs through the last one that are not yet judged.
};

}  // namespace

std::unique_ptr<Check> scores_check(const Table& table) {
  return std::make_unique<ScoresCheck>(table);
}

}  // namespace wordhall::fuzzing
