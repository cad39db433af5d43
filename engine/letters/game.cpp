#include "engine/letters/game.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/crossword/rules.hpp"

namespace wordhall::letters {
namespace {

using Ruling = Result<std::vector<Event>, Refusal>;

Result<void, Refusal> check_may_place(const State& state, Seat seat) {
  if (state.players[seat].resigned) return refuse(refusal::AlreadyResigned{});
  if (!state.claims.empty()) return refuse(refusal::UnderReview{});
  if (seat != state.players.to_move) return refuse(refusal::OutOfTurn{});
  return {};
}

Ruling immediate_events(const Rules& rules, const Lexicon& lexicon, const State& state, Seat seat,
                        const Action& action) {
  return match(
      action,
      [&](const LetterMove& move) -> Ruling {
        WH_TRY(check_may_place(state, seat));
        return put_letter(rules, lexicon, state, move);
      },
      [&](PassTurn pass) -> Ruling {
        WH_TRY(check_may_place(state, seat));
        return std::vector<Event>{event::Passed{.seat = seat, .cause = pass.cause}};
      },
      [&](Resign resign) -> Ruling {
        if (state.players[seat].resigned) return refuse(refusal::AlreadyResigned{});
        return std::vector<Event>{event::Resigned{.seat = seat, .reason = resign.reason}};
      },
      [&](Verdict verdict) -> Ruling {
        if (state.claims.empty()) return refuse(refusal::OutOfTurn{});
        return std::vector<Event>{judge(state.players.to_move, state.claims.front(), verdict.yes)};
      },
      [](Stop) { return Ruling(); });
}

void hand_on_turn(State& state) {
  state.claims.clear();
  state.players.to_move = seat_after(state.players.seats, state.players.to_move);
}

void finish_turn(State& state, bool passed) {
  state.passes_in_a_row = passed ? state.passes_in_a_row + 1 : 0;
  ++state.players.turns_taken;
  hand_on_turn(state);
}

}  // namespace

Rules Rules::from_preset(const wordhall::Rules& preset) {
  return {.layout = preset.layout,
          .players_vote = preset.word_check != WordCheck::kSpeller,
          .passing_rounds = preset.scoreless_rounds,
          .table = preset.table};
}

Ruling put_letter(const Rules& rules, const Lexicon& lexicon, const State& state,
                  const LetterMove& move) {
  const Seat seat = state.players.to_move;
  const std::vector<Word> claims = WH_TRY(claims_of(rules.layout, state.board, move));
  std::vector<Event> events = {
      event::Lettered{.seat = seat, .at = move.at, .letter = move.letter, .claims = claims}};
  if (rules.players_vote && state.players.active_seats().size() > 1) return events;
  for (const Word& claim : claims) {
    if (!lexicon.contains(claim)) return refuse(refusal::UnknownWords{{claim}});
    events.emplace_back(judge(seat, claim, true));
  }
  return events;
}

Ruling decide(const Rules& rules, const Lexicon& lexicon, const State& state, Seat seat,
              const Action& action, const TimePenalties& penalties) {
  if (state.players.ending) return refuse(refusal::GameOver{});
  std::vector<Event> events = WH_TRY(immediate_events(rules, lexicon, state, seat, action));

  State after = state;
  for (const Event& event : events) evolve(rules, after, event);
  const std::optional<EndReason> reason = reason_to_end(rules, after, action);
  if (!reason) return events;
  if (reason != EndReason::kAborted) {
    for (const event::Penalised& penalty : overtime_penalties(after.players.seats, penalties))
      evolve(rules, after, events.emplace_back(penalty));
  }
  events.emplace_back(result_by_scores(after.players.seats, *reason));
  return events;
}

std::optional<EndReason> reason_to_end(const Rules& rules, const State& state,
                                       const Action& action) {
  if (const auto* stop = std::get_if<Stop>(&action)) return stop->reason;
  const auto* resign = std::get_if<Resign>(&action);
  if (resign != nullptr && resignation_ends_game(rules.table, state.players.seats, resign->reason))
    return resign->reason;
  if (!state.claims.empty()) return {};
  if (is_full(rules.layout, state.board)) return EndReason::kFull;
  const int most_passes = rules.passing_rounds * state.players.active_seats().size();
  if (most_passes > 0 && state.passes_in_a_row >= most_passes) return EndReason::kScoreless;
  return {};
}

void evolve(const Rules& rules, State& state, const Event& event) {
  match(
      event,
      [&](const event::Started& e) {
        state = {};
        state.players.seats = opening_standings(rules.table, e.players);
      },
      [&](const event::Lettered& e) {
        state.board.set(e.at, Tile(e.letter));
        state.claims = e.claims;
        state.passes_in_a_row = 0;  // Even if its player resigns before the vote.
        if (state.claims.empty()) finish_turn(state, false);
      },
      [&](const event::Judged& e) {
        state.players[e.seat].score += e.points;
        if (state.claims.empty()) return;
        state.claims.erase(state.claims.begin());
        if (state.claims.empty()) finish_turn(state, false);
      },
      [&](const event::Passed&) { finish_turn(state, true); },
      [&](const event::Resigned& e) {
        mark_resigned(rules.table, state.players.seats, e);
        if (state.players.to_move == e.seat) hand_on_turn(state);
      },
      [&](const event::Penalised& e) { state.players[e.seat].score += e.points; },
      [&](const event::Ended& e) {
        state.claims.clear();
        state.players.ending = e;
      });
}

}  // namespace wordhall::letters
