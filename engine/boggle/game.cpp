#include "engine/boggle/game.hpp"

#include <algorithm>

#include "engine/base/overloaded.hpp"
#include "engine/boggle/dice.hpp"

namespace wordhall::boggle {
namespace {

void evolve_round(const Rules& rules, PublicRound& round, const Event& event) {
  match(
      event,
      [&](const event::Started& e) {
        round = {.puzzle = {.options = rules.options},
                 .searchers = std::vector<Searcher>(e.players)};
        round.players.seats = opening_standings(rules.table, e.players);
      },
      [&](const event::Rolled& e) { round.puzzle.grid = e.grid; },
      [&](const event::Found& e) { ++round.searchers[index(e.seat)].words_found; },
      [&](const event::Finished& e) { round.searchers[index(e.seat)].finished = true; },
      [&](const event::WordsScored& e) {
        round.searchers[index(e.seat)].score = e.score;
        round.players[e.seat].score = rules.table.handicap_at(e.seat).points + e.score.points;
      },
      [&](const event::Resigned& e) {
        mark_resigned(rules.table, round.players.seats, e);
        // The clock that all share is kept under this seat.
        if (round.players.to_move == e.seat)
          round.players.to_move = seat_after(round.players.seats, e.seat);
      },
      [&](const event::Ended& e) { round.players.ending = e; });
}

Result<std::optional<Event>> immediate_event(const Rules& rules, const Lexicon& lexicon,
                                             const State& state, Seat seat, const Action& action) {
  if (std::holds_alternative<Stop>(action)) return std::nullopt;
  if (state.round.players[seat].resigned)
    return fail("resigned", "you have resigned from this game");
  if (const auto* resign = std::get_if<Resign>(&action))
    return event::Resigned{.seat = seat, .reason = resign->reason};
  if (!state.round.is_searching(seat)) return fail("out-of-turn", "you have finished");
  const auto* word = std::get_if<SubmitWord>(&action);
  if (word == nullptr) return event::Finished{.seat = seat};
  const FoundWord found = WH_TRY(
      check_word(state.round.puzzle, rules.faces, lexicon, word->typed, state.words[index(seat)]));
  return event::Found{.seat = seat, .word = found.word};
}

std::optional<EndReason> reason_to_stop(const Rules& rules, const PublicRound& round,
                                        const Action& action) {
  if (const auto* stop = std::get_if<Stop>(&action)) return stop->reason;
  const Seats active = round.players.active_seats();
  if (const auto* resign = std::get_if<Resign>(&action)) {
    if (active.size() < 2 ||
        resignation_ends_game(rules.table, round.players.seats, resign->reason))
      return resign->reason;
  }
  if (std::ranges::any_of(active, [&](Seat seat) { return round.is_searching(seat); })) return {};
  return EndReason::kFinished;
}

}  // namespace

std::vector<Event> start_game(const Rules& rules, int players, const Secret& shuffle) {
  return {event::Started{.players = players},
          event::Rolled{.grid = roll(rules.grid_size, rules.faces.letters(), shuffle, rules.dice)}};
}

Result<std::vector<Event>> decide(const Rules& rules, const Lexicon& lexicon, const State& state,
                                  Seat seat, const Action& action) {
  if (state.round.players.ending) return fail("game-over", "the game is over");
  std::vector<Event> events;
  PublicRound round = state.round;
  if (const std::optional<Event> event =
          WH_TRY(immediate_event(rules, lexicon, state, seat, action)))
    evolve_round(rules, round, events.emplace_back(*event));
  const std::optional<EndReason> reason = reason_to_stop(rules, round, action);
  if (!reason) return events;

  // The words of someone who has given up neither score nor cancel.
  const Seats active = round.players.active_seats();
  std::vector<std::vector<Word>> found(round.searchers.size());
  for (const Seat player : active) found[index(player)] = state.words[index(player)];
  const std::vector<PlayerScore> scores = score_players(found, rules.options);
  for (const Seat player : active) {
    const event::WordsScored scored{.seat = player, .score = scores[index(player)]};
    evolve_round(rules, round, events.emplace_back(scored));
  }
  events.emplace_back(result_by_scores(round.players.seats, *reason));
  return events;
}

void evolve(const Rules& rules, State& state, const Event& event) {
  evolve_round(rules, state.round, event);
  const auto* found = std::get_if<event::Found>(&event);
  if (found != nullptr && found->word) state.words[index(found->seat)].push_back(*found->word);
}

void evolve(const Rules& rules, View& view, const Event& event) {
  evolve_round(rules, view.round, event);
  const auto* found = std::get_if<event::Found>(&event);
  if (found != nullptr && found->word && found->seat == view.seat)
    view.words.push_back(*found->word);
}

}  // namespace wordhall::boggle
