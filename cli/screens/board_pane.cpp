#include "cli/screens/board_pane.hpp"

#include "cli/display/board_view.hpp"
#include "cli/display/game_display.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

using tui::Ink;

constexpr int kMargin = 3;

Ink ink_of(Premium premium, bool alternate) {
  if (premium.blocked) return Ink::kBlocked;
  if (premium.word > 1)
    return static_cast<Ink>(static_cast<int>(Ink::kDoubleWord) + premium.word - 2);
  if (premium.letter > 1)
    return static_cast<Ink>(static_cast<int>(Ink::kDoubleLetter) + premium.letter - 2);
  return alternate ? Ink::kOtherSquare : Ink::kSquare;
}

// Names and signs begin in the column that a tile's letter has.
tui::Rect lettering(tui::Rect place, std::string_view label) {
  place.take_left(std::min((place.width - 1) / 2, place.width - text::width(label)));
  return place.row((place.height - 1) / 2);
}

std::string_view cursor_sign(const Rules& rules, const BoardPicture& picture) {
  if (!display_of(rules).has_tiles) return "+";
  return picture.cursor.value_or(Coordinate()).direction == Direction::kAcross ? "→" : "↓";
}

void draw_square(tui::Canvas& canvas, tui::Rect place, const Rules& rules,
                 const BoardPicture& picture, Square square) {
  const bool alternate = (square.row + square.column) % 2 == 1;
  const bool has_cursor = picture.cursor && picture.cursor->square == square;
  if (const Tile tile = picture.board[square]; !tile.empty()) {
    const auto mark = picture.marks.find(square);
    const Ink usual = alternate ? Ink::kOtherTile : Ink::kTile;
    const Ink ink = mark != picture.marks.end() ? mark->second : usual;
    const bool shows_cursor = has_cursor && ink != Ink::kLaidTile;
    draw_tile(canvas, place, rules, tile, shows_cursor ? Ink::kCursor : ink);
    if (has_cursor && canvas.area().contains({.x = place.x, .y = place.y}) &&
        canvas.at({.x = place.x, .y = place.y}).glyph == U" ")
      canvas.write(place, cursor_sign(rules, picture), Ink::kCursor);
    return;
  }
  const Ink ink = has_cursor ? Ink::kCursor : ink_of(rules.layout[square], alternate);
  std::string_view label = sign_of(rules.layout[square], canvas.has_colour());
  if (display_of(rules).has_tiles && square == rules.layout.start()) label = "*";
  if (has_cursor) label = cursor_sign(rules, picture);
  canvas.fill(place, ink);
  canvas.write(lettering(place, label), label, ink);
}

}  // namespace

void BoardPicture::show(const Play& play, Ink ink) {
  board.place(play);
  for (const int position : play.fresh_positions()) marks[play.word.at + position] = ink;
  focus = play.word.at.square;
}

std::string subscript(int number) {
  std::u32string digits;
  for (const char digit : std::to_string(number))
    digits += static_cast<char32_t>(U'₀' + digit - '0');
  return text::utf8(digits);
}

void draw_tile(tui::Canvas& canvas, tui::Rect place, const Rules& rules, Tile tile, Ink ink) {
  std::string label = tile.empty() ? "?" : rules.alphabet().label(tile);
  const int points = display_of(rules).has_tiles && !tile.empty() ? rules.tiles.points(tile) : 0;
  const bool bracketed = !canvas.has_colour() && ink != Ink::kTile && ink != Ink::kOtherTile &&
                         text::width(label) + 2 <= place.width;
  canvas.fill(place, ink);
  if (bracketed) {
    canvas.write_centred(place, ink == Ink::kLastTile ? '(' + label + ')' : '[' + label + ']', ink);
    return;
  }
  if (points > 0 && place.height > 1) {
    canvas.write_right(place.row(place.height - 1), subscript(points), ink);
  } else if (points > 0 && text::width(label + subscript(points)) <= place.width) {
    label += subscript(points);
  }
  canvas.write(lettering(place, label), label, ink);
}

SquareSize BoardPane::square_size(const BoardLayout& layout, int width, int height) {
  for (const SquareSize size : {SquareSize{.width = 7, .height = 3},
                                {.width = 5, .height = 2},
                                {.width = 4, .height = 2}}) {
    if (width_of(layout, size) <= width && (layout.rows() * size.height) + 1 <= height) return size;
  }
  return {.width = width_of(layout, {}) <= width ? 3 : 2};
}

int BoardPane::width_of(const BoardLayout& layout, SquareSize size) {
  return kMargin + (layout.columns() * size.width);
}

void BoardPane::draw(tui::Canvas& canvas, tui::Rect& place, const Rules& rules, SquareSize size,
                     const BoardPicture& picture, const OnSquare& on_square) {
  const BoardLayout& layout = rules.layout;
  tui::Rect heading = place.take_top(1);
  const int rows = std::min(layout.rows(), place.height / size.height);
  if (std::exchange(last_focus_, picture.focus) != picture.focus)
    top_row_ = std::min(std::max(top_row_, picture.focus.row - rows + 3), picture.focus.row - 2);
  top_row_ = std::clamp(top_row_, 0, layout.rows() - rows);
  canvas.on_mouse(place, tui::Mouse::kWheelUp, [this] { --top_row_; });
  canvas.on_mouse(place, tui::Mouse::kWheelDown, [this] { ++top_row_; });

  canvas.write(heading.take_left(kMargin),
               std::string(top_row_ > 0 ? "↑" : "") + (top_row_ + rows < layout.rows() ? "↓" : ""),
               Ink::kAccent);
  for (int column = 0; column < layout.columns(); ++column) {
    const bool lit = picture.cursor && picture.cursor->square.column == column;
    canvas.write(lettering(heading.take_left(size.width), "A"),
                 std::string(1, static_cast<char>('A' + column)), lit ? Ink::kAccent : Ink::kFaint);
  }
  for (int row = top_row_; row < top_row_ + rows; ++row) {
    tui::Rect line = place.take_top(size.height);
    const bool lit = picture.cursor && picture.cursor->square.row == row;
    canvas.write(line.take_left(kMargin).row((size.height - 1) / 2), fmt::format("{:>2}", row + 1),
                 lit ? Ink::kAccent : Ink::kFaint);
    for (int column = 0; column < layout.columns(); ++column) {
      const tui::Rect cell = line.take_left(size.width);
      draw_square(canvas, cell, rules, picture, {row, column});
      if (!on_square) continue;
      for (const tui::Mouse button :
           {tui::Mouse::kLeft, tui::Mouse::kRight, tui::Mouse::kRelease}) {
        canvas.on_mouse(cell, button,
                        [&on_square, row, column, button] { on_square({row, column}, button); });
      }
    }
  }
}

}  // namespace wordhall::cli
