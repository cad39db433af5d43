#pragma once

#include <span>
#include <vector>

#include "engine/crossword/board.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "engine/movegen/line.hpp"

namespace wordhall {

// The board reduced to its rows and columns, kept from one search to the next.
class LineBoard {
 public:
  LineBoard(const Rules& rules, const Lexicon& lexicon);

  // Any board will do, but only the squares and lines near a difference are worked out again.
  void show(const Board& board);

  [[nodiscard]] std::span<const Line> lines() const { return lines_; }

 private:
  // The line through a square, and the square's position in it.
  struct Place {
    int line;
    int position;
  };
  [[nodiscard]] Place place_of(Square square, Direction direction) const;

  void set_tile(Square square, Tile tile);
  void set_opening(bool opening);
  void refresh_crossings(Line& line, std::uint32_t changed);
  void refresh_crossing(Line& line, int position);
  void narrow(Line& line, int position) const;

  const Rules& rules_;
  const Lexicon& lexicon_;
  Board board_;
  std::vector<Line> lines_;  // The rows, then the columns.
  std::array<std::uint32_t, 2UL * kMaxBoardSize> changed_squares_{};
  std::uint64_t stale_lines_ = 0;
};

}  // namespace wordhall
