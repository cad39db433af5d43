#include "engine/crossword/position.hpp"

#include "engine/base/text.hpp"

namespace wordhall {

View movers_view(const Rules& rules, const Position& position) {
  View view{.table = {.board = position.board, .scoreless_turns = position.scoreless_turns},
            .seat = Seat{0},
            .rack = position.racks[0]};
  const int unseen = view.unseen(rules.tiles).total();
  const int opponents = std::min(unseen, rules.rack_size);
  // A rack is short only once the bag is empty. Before that, the position names only some of it.
  const int unnamed = std::clamp(rules.rack_size - view.rack.size(), 0, unseen - opponents);
  view.table.seats.push_back(
      {.score = position.scores[0], .rack_size = view.rack.size() + unnamed});
  view.table.seats.push_back({.score = position.scores[1], .rack_size = opponents});
  view.table.bag_size = unseen - opponents - unnamed;
  return view;
}

Result<> check_mover_has_tiles(const Position& position) {
  if (!position.racks[0].empty()) return {};
  return fail("bad-position",
              "the player to move has no tiles; give that rack first, as in AEINRST/");
}

Result<Position> as_endgame(const Rules& rules, const Position& position) {
  WH_TRY(check_mover_has_tiles(position));
  const View view = movers_view(rules, position);
  if (view.table.bag_size > 0) {
    return fail("bad-position",
                "the bag is not empty: {} are off the board and the mover's rack, more than a rack "
                "holds; use `moves --simulate` until it is",
                text::counted(view.unseen(rules.tiles).total(), "tile"));
  }
  if (const int held = view.table.seats[0].rack_size; held > view.rack.size()) {
    return fail("bad-position", "the player to move must hold {} tiles; give the whole rack", held);
  }
  const std::optional<Position> endgame = endgame_seen_in(rules, view);
  if (!endgame) return fail("bad-position", "the game is over: the opponent has no tiles left");
  return *endgame;
}

std::optional<Position> endgame_seen_in(const Rules& rules, const View& view) {
  const auto seats = view.table.active_seats();
  if (view.table.bag_size > 0 || seats.size() != 2) return {};
  const Seat own = view.table.to_move;
  const Standing& other = view.table[seats[seats[0] == own ? 1 : 0]];
  const TileCounts unseen = view.unseen(rules.tiles);
  // A player who resigned may hold some of them.
  if (unseen.total() != other.rack_size || other.rack_size == 0) return {};
  Position position{.board = view.table.board,
                    .racks = {view.rack, {}},
                    .scores = {view.table[own].score, other.score},
                    .scoreless_turns = view.table.scoreless_turns};
  for (const Letter tile : rules.tiles.faces()) {
    if (unseen[tile] < 0) return {};
    for (int copy = 0; copy < unseen[tile]; ++copy) position.racks[1].add(tile);
  }
  return position;
}

}  // namespace wordhall
