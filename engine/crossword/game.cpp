#include "engine/crossword/game.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/crossword/ending.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/crossword/scoring.hpp"

namespace wordhall {
namespace {

Result<void, Refusal> check_held(const std::optional<Rack>& rack, const Rack& tiles) {
  if (!rack || rack->contains(tiles)) return {};
  return refuse(refusal::NotOnRack{.missing = tiles.without(*rack), .rack = *rack});
}

Result<Event, Refusal> decide_move(const Rules& rules, const Lexicon& lexicon,
                                   const GameState& state, Seat seat, const Move& move) {
  if (seat != state.table.to_move) return refuse(refusal::OutOfTurn{});
  const auto draw = [&](int count) { return Concealed::of(state.bag.peek(count)); };
  return match(
      move,
      [&](const Placement& placement) -> Result<Event, Refusal> {
        const Board& board = state.table.board;
        const Play play = WH_TRY(check_placement(rules, board, state.rack(seat), placement));
        const Tally score = tally(rules, board, play);
        if (auto unknown = unknown_words(lexicon, score); !unknown.empty()) {
          return refuse(refusal::UnknownWords{std::move(unknown)});
        }
        return event::Played{.seat = seat,
                             .play = play,
                             .score = score.total,
                             .drawn = draw(std::popcount(play.fresh))};
      },
      [&](const Exchange& exchange) -> Result<Event, Refusal> {
        WH_TRY(check_exchange(rules, state.bag.size(), state.rack(seat), exchange));
        return event::Exchanged{.seat = seat,
                                .returned = Concealed::of(exchange.tiles),
                                .drawn = draw(exchange.tiles.size())};
      },
      [&](Pass) -> Result<Event, Refusal> { return event::Passed{seat}; });
}

}  // namespace

Result<> check_player_count(const Rules& rules, int players) {
  if (players >= rules.min_players && players <= rules.max_players) return {};
  return fail("bad-seats", "the {} rules are for {} to {} players, not {}", rules.name,
              rules.min_players, rules.max_players, players);
}

std::vector<Event> start_game(const Rules& rules, int players, const Secret& shuffle) {
  assert(check_player_count(rules, players));
  std::vector<Event> events = {event::Started{.players = players, .shuffle = shuffle}};
  Bag bag(rules.tiles, shuffle);
  for (int seat = 0; seat < players; ++seat) {
    events.emplace_back(event::Dealt{.seat = static_cast<Seat>(seat),
                                     .drawn = Concealed::of(bag.draw(rules.rack_size))});
  }
  return events;
}

Result<std::vector<Event>, Refusal> decide(const Rules& rules, const Lexicon& lexicon,
                                           const GameState& state, Seat seat,
                                           const Action& action) {
  assert(index(seat) < state.table.seats.size());
  if (state.table.ending) return refuse(refusal::GameOver{});
  if (state.table[seat].resigned) return refuse(refusal::AlreadyResigned{});
  std::vector<Event> events;
  if (const Move* move = std::get_if<Move>(&action)) {
    events.push_back(WH_TRY(decide_move(rules, lexicon, state, seat, *move)));
  } else {
    events.emplace_back(event::Resigned{seat});
  }

  PublicState table = state.table;
  evolve(rules, table, events.front());
  if (const auto reason = reason_to_end(rules, table)) {
    auto racks = state.racks;
    evolve(seat, racks[index(seat)], events.front());
    append_ending(rules, table, racks, *reason, events);
  }
  return events;
}

void evolve(const Rules& rules, GameState& state, const Event& event) {
  evolve(rules, state.table, event);
  for (int seat = 0; seat < state.table.seats.size(); ++seat) {
    evolve(static_cast<Seat>(seat), state.racks[seat], event);
  }
  match(
      event,
      [&](const event::Started& e) { state.bag = Bag(rules.tiles, e.shuffle.value_or(Secret())); },
      [&](const event::Dealt& e) { state.bag.draw(e.drawn.count); },
      [&](const event::Played& e) { state.bag.draw(e.drawn.count); },
      [&](const event::Exchanged& e) {
        state.bag.draw(e.drawn.count);
        state.bag.put_back(e.returned.faces.value_or(Rack()));
      },
      [](const auto&) {});
}

GameState replay(const Rules& rules, std::span<const Event> events) {
  GameState state;
  for (const Event& event : events) evolve(rules, state, event);
  return state;
}

Result<Play, Refusal> check_placement(const Rules& rules, const Board& board,
                                      const std::optional<Rack>& rack, const Placement& placement) {
  const Play play = WH_TRY(lay_out(rules.layout, board, placement));
  WH_TRY(check_contact(rules.layout, board, play));
  if (!rack && std::popcount(play.fresh) > rules.rack_size) {
    return refuse(refusal::TooManyTiles{rules.rack_size});
  }
  WH_TRY(check_held(rack, play.tiles_used()));
  return play;
}

Result<void, Refusal> check_exchange(const Rules& rules, int bag_size,
                                     const std::optional<Rack>& rack, const Exchange& exchange) {
  const int count = exchange.tiles.size();
  if (count == 0) return refuse(refusal::NoNewTiles{});
  if (!rack && count > rules.rack_size) return refuse(refusal::TooManyTiles{rules.rack_size});
  WH_TRY(check_held(rack, exchange.tiles));
  if (count > rules.most_exchangeable(bag_size)) {
    return refuse(
        refusal::BagTooSmall{.holds = bag_size, .needs = std::max(count, rules.exchange_minimum)});
  }
  return {};
}

}  // namespace wordhall
