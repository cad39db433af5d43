#pragma once

#include <map>

#include "cli/tui/canvas.hpp"
#include "engine/crossword/board.hpp"
#include "engine/crossword/rules.hpp"

namespace wordhall::cli {

// All that is drawn of a board.
struct BoardPicture {
  Board board;
  std::map<Square, tui::Ink> marks;  // Tiles that stand out.
  std::optional<Coordinate> cursor;
  Square focus;  // Kept in sight if the board has to scroll.

  void show(const Play& play, tui::Ink ink);
};

// The columns and rows of one square.
struct SquareSize {
  int width = 3;
  int height = 1;
};

class BoardPane {
 public:
  using OnSquare = std::function<void(Square, tui::Mouse)>;

  // The largest with which the board fits.
  static SquareSize square_size(const BoardLayout& layout, int width, int height);
  static int width_of(const BoardLayout& layout, SquareSize size);

  // Takes the rows that it needs from the top of `place`.
  void draw(tui::Canvas& canvas, tui::Rect& place, const Rules& rules, SquareSize size,
            const BoardPicture& picture, const OnSquare& on_square = {});

 private:
  int top_row_ = 0;
  Square last_focus_;
};

// With its value, if there is room. A blank on a rack is an empty tile.
void draw_tile(tui::Canvas& canvas, tui::Rect place, const Rules& rules, Tile tile, tui::Ink ink);

// "₁₀"
std::string subscript(int number);

}  // namespace wordhall::cli
