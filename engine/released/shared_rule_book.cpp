#include "engine/base/overloaded.hpp"
#include "engine/crossword/ending.hpp"
#include "engine/crossword/review.hpp"
#include "engine/formats/gcg_export.hpp"
#include "engine/letters/game.hpp"
#include "engine/letters/letter_game.hpp"

// The released rule book played letters with the crossword game's types. These hand each call to
// the game that it belongs to.

namespace wordhall {
namespace {

bool is_letters(const Rules& rules) { return rules.game == GameKind::kLetters; }

// Nothing if `Target` has no such alternative.
template <class Target, class Source>
std::optional<Target> narrowed(const Source& source) {
  return std::visit(
      []<class Kind>(const Kind& kind) -> std::optional<Target> {
        if constexpr (std::is_constructible_v<Target, std::in_place_type_t<Kind>, const Kind&>)
          return Target(std::in_place_type<Kind>, kind);
        return std::nullopt;
      },
      source);
}

template <class Own>
Event widened(const Own& event) {
  return std::visit([](const auto& kind) { return Event(kind); }, event);
}

template <class Own>
std::vector<Event> all_widened(const std::vector<Own>& events) {
  std::vector<Event> all;
  all.reserve(events.size());
  for (const Own& event : events) all.push_back(widened(event));
  return all;
}

letters::State letters_state(const PublicState& table) {
  return {.players = {.seats = table.seats,
                      .to_move = table.to_move,
                      .turns_taken = table.turns_taken,
                      .ending = table.ending},
          .board = table.board,
          .claims = table.review ? table.review->words : std::vector<Word>(),
          .passes_in_a_row = table.scoreless_turns};
}

PublicState public_state(const letters::State& state) {
  PublicState table{.board = state.board,
                    .seats = state.players.seats,
                    .to_move = state.players.to_move,
                    .turns_taken = state.players.turns_taken,
                    .scoreless_turns = state.passes_in_a_row,
                    .ending = state.players.ending};
  if (!state.claims.empty()) table.review = {.words = state.claims};
  return table;
}

std::optional<letters::Action> letters_action(const Action& action) {
  if (std::holds_alternative<Timeout>(action)) return letters::PassTurn{PassCause::kTimeout};
  const auto* move = std::get_if<Move>(&action);
  if (move != nullptr && std::holds_alternative<Pass>(*move)) return letters::PassTurn{};
  return narrowed<letters::Action>(action);
}

}  // namespace

Event seen_by(std::optional<Seat> viewer, Event event) {
  const auto own = narrowed<crossword::Event>(event);
  if (own) event = widened(crossword::seen_by(viewer, *own));
  return event;
}

void evolve(const Rules& rules, PublicState& table, const Event& event) {
  if (const auto own = narrowed<letters::Event>(event); own && is_letters(rules)) {
    letters::State state = letters_state(table);
    letters::evolve(letters::Rules::from_preset(rules), state, *own);
    table = public_state(state);
  } else if (const auto other = narrowed<crossword::Event>(event)) {
    crossword::evolve(rules, table, *other);
  }
}

void evolve(const Rules& rules, View& view, const Event& event) {
  evolve(rules, view.table, event);
  if (view.seat) evolve(*view.seat, view.rack, event);
}

void evolve(Seat seat, Rack& rack, const Event& event) {
  if (const auto own = narrowed<crossword::Event>(event)) crossword::evolve(seat, rack, *own);
}

void evolve(const Rules& rules, GameState& state, const Event& event) {
  if (is_letters(rules)) {
    evolve(rules, state.table, event);
  } else if (const auto own = narrowed<crossword::Event>(event)) {
    crossword::evolve(rules, state, *own);
  }
}

GameState replay(const Rules& rules, std::span<const Event> events) {
  GameState state;
  for (const Event& event : events) evolve(rules, state, event);
  return state;
}

std::vector<Event> start_game(const Rules& rules, int players, const Secret& shuffle) {
  if (is_letters(rules)) return {event::Started{.players = players, .shuffle = shuffle}};
  return all_widened(crossword::start_game(rules, players, shuffle));
}

Result<std::vector<Event>, Refusal> decide(const Rules& rules, const Lexicon& lexicon,
                                           const GameState& state, Seat seat, const Action& action,
                                           const TimePenalties& penalties) {
  if (const auto own = letters_action(action); own && is_letters(rules)) {
    return all_widened(WH_TRY(letters::decide(letters::Rules::from_preset(rules), lexicon,
                                              letters_state(state.table), seat, *own, penalties)));
  }
  if (const auto own = narrowed<crossword::Action>(action); own && !is_letters(rules))
    return all_widened(WH_TRY(crossword::decide(rules, lexicon, state, seat, *own, penalties)));
  // Being out of turn, and the like, come before the move's being of the other game.
  WH_TRY(decide(rules, lexicon, state, seat, Move(Pass{}), penalties));
  return refuse(refusal::NotInThisGame{});
}

Result<Event, Refusal> submit_play(const Rules& rules, const Lexicon& lexicon,
                                   const GameState& state, const Play& play) {
  return widened(WH_TRY(crossword::submit_play(rules, lexicon, state, play)));
}

std::vector<Event> answer_review(const Rules& rules, const Lexicon& lexicon, const GameState& state,
                                 const Review& review, const Verdict& verdict) {
  return all_widened(crossword::answer_review(rules, lexicon, state, review, verdict));
}

std::optional<EndReason> reason_to_end(const Rules& rules, const PublicState& table,
                                       const Action& action) {
  if (is_letters(rules)) {
    return letters::reason_to_end(letters::Rules::from_preset(rules), letters_state(table),
                                  letters_action(action).value_or(letters::PassTurn()));
  }
  return crossword::reason_to_end(rules, table,
                                  narrowed<crossword::Action>(action).value_or(Move()));
}

void append_ending(const Rules& rules, PublicState table, std::span<const Rack> racks,
                   const TimePenalties& penalties, EndReason reason, std::vector<Event>& events) {
  Rules scoring = rules;
  if (rules.game != GameKind::kCrossword) scoring.end_racks = EndRacks::kIgnore;
  std::vector<crossword::Event> ending;
  crossword::append_ending(scoring, std::move(table), racks, penalties, reason, ending);
  for (const crossword::Event& event : ending) events.push_back(widened(event));
}

Result<std::vector<Event>, Refusal> letters::place(const wordhall::Rules& rules,
                                                   const Lexicon& lexicon, const PublicState& table,
                                                   const LetterMove& move) {
  return all_widened(
      WH_TRY(put_letter(letters::Rules::from_preset(rules), lexicon, letters_state(table), move)));
}

gcg::Record gcg::record_of(const Rules& rules, std::string_view lexicon,
                           std::span<const std::string> nicks, std::span<const Event> events) {
  std::vector<crossword::Event> own;
  for (const Event& event : events) {
    if (auto kept = narrowed<crossword::Event>(event)) own.push_back(std::move(*kept));
  }
  return record_of(rules, lexicon, nicks, std::span<const crossword::Event>(own));
}

}  // namespace wordhall
