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

// What the player to move sees. The opponent is taken to hold a full rack if there are tiles
// enough.
inline View movers_view(const Rules& rules, const Position& position) {
  View view{.table = {.board = position.board, .scoreless_turns = position.scoreless_turns},
            .seat = Seat{0},
            .rack = position.racks[0]};
  const int unseen = view.unseen(rules.tiles).total();
  const int opponents = std::min(unseen, rules.rack_size);
  view.table.seats.push_back({.score = position.scores[0], .rack_size = view.rack.size()});
  view.table.seats.push_back({.score = position.scores[1], .rack_size = opponents});
  view.table.bag_size = unseen - opponents;
  return view;
}

}  // namespace wordhall
