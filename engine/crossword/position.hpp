#pragma once

#include <array>

#include "engine/crossword/view.hpp"

namespace wordhall {

// A moment of a two-player game, as CGP gives it. The player to move comes first, and either rack
// may be only partly known.
struct Position {
  Board board;
  std::array<Rack, 2> racks{};
  std::array<int, 2> scores{};
  int scoreless_turns = 0;

  bool operator==(const Position&) const = default;
};

Result<> check_mover_has_tiles(const Position& position);

// What the player to move sees. The opponent is taken to hold a full rack if there are tiles
// enough.
View movers_view(const Rules& rules, const Position& position);

// With the bag empty and one opponent, the player to move can work out the other rack.
std::optional<Position> endgame_seen_in(const Rules& rules, const View& view);
// Fills in the opponent's rack, or says why this is no endgame.
Result<Position> as_endgame(const Rules& rules, const Position& position);

}  // namespace wordhall
