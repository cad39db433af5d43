#pragma once

#include "engine/base/quick_random.hpp"
#include "engine/crossword/view.hpp"

namespace wordhall {

// Tiles in an order.
struct Pile {
  std::array<Letter, TileSet::kMaxTiles> tiles{};
  int size = 0;

  static Pile of(const TileSet& set, const TileCounts& counts);
  // Puts a random choice of `count` tiles at the front.
  void shuffle_front(int count, QuickRandom& random);
  [[nodiscard]] Rack front(int count) const;
};

// An imagined game, in which every tile is known and every move is trusted to be legal. It is cheap
// to copy and to play, and ends by the rule book.
class Playout {
 public:
  // From the start of a game of two.
  Playout(const Rules& rules, QuickRandom random);
  // From a view. The seat before the viewer's holds `last_kept`, which must be unseen, and all else
  // is dealt at random.
  Playout(const Rules& rules, const View& view, const Rack& last_kept, QuickRandom random);
  // Likewise, but the pile has all the unseen tiles: first the bag's, as the viewer would draw
  // them.
  Playout(const Rules& rules, const View& view, const Pile& unseen);

  // That of the player to move.
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const PublicState& table() const { return view_.table; }
  [[nodiscard]] bool is_over() const { return view_.table.ending.has_value(); }
  [[nodiscard]] int turns_played() const { return turns_played_; }
  // What the seat kept at its last move in this playout.
  [[nodiscard]] const Rack& leave_of(Seat seat) const { return leaves_[index(seat)]; }
  [[nodiscard]] const Rack& rack_of(Seat seat) const { return racks_[index(seat)]; }
  [[nodiscard]] Pile bag() const;

  // A placement must be spelled in full.
  void play(const Move& move, int score);

 private:
  void deal(const Rack& last_kept);
  Rack draw(Seat seat, int count);
  void put_back(Seat seat, const Rack& tiles);
  void end_if_due();

  const Rules* rules_;
  View view_;
  Seat first_;
  std::array<Rack, kMaxCrosswordPlayers> racks_{};
  std::array<Rack, kMaxCrosswordPlayers> leaves_{};
  // The first mover draws from the front and the others from the back, so what each draws depends
  // little on what the other plays.
  Pile bag_;
  int front_ = 0;
  int turns_played_ = 0;
  QuickRandom random_;
};

}  // namespace wordhall
