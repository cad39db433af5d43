#pragma once

#include <span>
#include <vector>

#include "engine/crossword/bag.hpp"
#include "engine/crossword/refusal.hpp"
#include "engine/crossword/view.hpp"
#include "engine/lexicon/lexicon.hpp"

// The rule book. `decide` turns an action into events and changes nothing; `evolve` applies an
// event and decides nothing. A game is therefore its events, and replaying them restores it.
namespace wordhall {

// The turn ran out. Tiles already laid are played if they can be, and otherwise it is a pass.
struct Timeout {
  std::optional<Placement> laid;
};
struct GameState {
  PublicState table;
  std::array<Rack, kMaxPlayers> racks{};
  Bag bag;

  [[nodiscard]] const Rack& rack(Seat seat) const { return racks[index(seat)]; }
  [[nodiscard]] View view(std::optional<Seat> seat) const {
    return {.table = table, .seat = seat, .rack = seat ? rack(*seat) : Rack()};
  }
  bool operator==(const GameState&) const = default;
};

Result<> check_player_count(const Rules& rules, int players);

// The parts of `decide` that need no game, for judging a move in a lone position. An unknown rack
// is taken to hold the tiles.
Result<Play, Refusal> check_placement(const Rules& rules, const Board& board,
                                      const std::optional<Rack>& rack, const Placement& placement);
Result<void, Refusal> check_exchange(const Rules& rules, int bag_size,
                                     const std::optional<Rack>& rack, const Exchange& exchange);

namespace crossword {

using Action = std::variant<Move, Resign, Timeout, Verdict, Stop>;

// The events that open a game. The number of players must be one that the rules allow.
std::vector<Event> start_game(const Rules& rules, int players, const Secret& shuffle);

[[nodiscard]] Result<std::vector<Event>, Refusal> decide(const Rules& rules, const Lexicon& lexicon,
                                                         const GameState& state, Seat seat,
                                                         const Action& action,
                                                         const TimePenalties& penalties = {});

void evolve(const Rules& rules, GameState& state, const Event& event);
GameState replay(const Rules& rules, std::span<const Event> events);

}  // namespace crossword
}  // namespace wordhall
