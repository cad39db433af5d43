#pragma once

#include <optional>

#include "engine/crossword/board.hpp"
#include "engine/crossword/events.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/game/scoreboard.hpp"

namespace wordhall {

// What anyone at the table can see.
struct PublicState {
  Board board;
  Standings seats;
  int bag_size = 0;
  Seat to_move{};
  int turns_taken = 0;
  int scoreless_turns = 0;
  std::optional<Review> review;  // Of the move of `to_move`, which waits for it.
  std::optional<event::Ended> ending;

  Standing& operator[](Seat seat) { return seats[index(seat)]; }
  const Standing& operator[](Seat seat) const { return seats[index(seat)]; }
  // Those who have not resigned, in order.
  [[nodiscard]] Seats active_seats() const { return active_in(seats); }
  bool operator==(const PublicState&) const = default;
};

// All that a player or spectator knows. It has no room for another rack or the order of the bag.
struct View {
  PublicState table;
  std::optional<Seat> seat;
  Rack rack;

  [[nodiscard]] bool has_turn() const {
    return !table.ending && !table.review && seat == table.to_move;
  }
  // A position may name only some of the rack.
  [[nodiscard]] bool lacks_own_tiles() const {
    return seat && table[*seat].rack_size > rack.size();
  }
  // The bag and the other racks together.
  [[nodiscard]] TileCounts unseen(const TileSet& tiles) const;
  bool operator==(const View&) const = default;
};

// With nobody else to ask, every word check comes down to the speller.
inline bool speller_decides(const Rules& rules, const PublicState& table) {
  return rules.word_check == WordCheck::kSpeller || table.active_seats().size() == 1;
}

namespace crossword {

void evolve(const Rules& rules, PublicState& table, const Event& event);
void evolve(const Rules& rules, View& view, const Event& event);

// What the event does to one seat's rack, if it shows the faces.
void evolve(Seat seat, Rack& rack, const Event& event);

}  // namespace crossword
}  // namespace wordhall
