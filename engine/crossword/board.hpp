#pragma once

#include <array>

#include "engine/crossword/move.hpp"

namespace wordhall {

// The tiles that have been played. Every square beyond the layout's edge reads as empty.
class Board {
 public:
  using Row = std::array<Tile, kMaxBoardSize>;

  [[nodiscard]] Tile operator[](Square square) const {
    const auto within = [](int i) { return i >= 0 && i < kMaxBoardSize; };
    return within(square.row) && within(square.column) ? rows_[square.row][square.column] : Tile();
  }
  [[nodiscard]] const Row& row(int number) const { return rows_[number]; }
  [[nodiscard]] int tile_count() const { return tile_count_; }
  [[nodiscard]] bool empty() const { return tile_count_ == 0; }

  void set(Square square, Tile tile) {
    Tile& place = rows_[square.row][square.column];
    tile_count_ += (tile.empty() ? 0 : 1) - (place.empty() ? 0 : 1);
    place = tile;
  }
  void place(const Play& play) {
    for (const int i : play.fresh_positions()) set(play.word.at + i, play.word.tiles[i]);
  }
  void lift(const Play& play) {
    for (const int i : play.fresh_positions()) set(play.word.at + i, Tile());
  }

  // What is left of `tiles` once those on the board are taken out.
  [[nodiscard]] TileCounts rest_of(TileCounts tiles) const {
    for (const Row& row : rows_) {
      for (const Tile tile : row) {
        if (!tile.empty()) --tiles[tile.face()];
      }
    }
    return tiles;
  }

  bool operator==(const Board&) const = default;

 private:
  std::array<Row, kMaxBoardSize> rows_{};
  int tile_count_ = 0;
};

}  // namespace wordhall
