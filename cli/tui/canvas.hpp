#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/tui/ink.hpp"
#include "cli/tui/input.hpp"

namespace wordhall::tui {

using Action = std::function<void()>;

// One frame: what a screen shows, and what each key and click does while it is shown. Screens draw
// a new one after every change, so none needs a terminal or keeps any layout.
class Canvas {
 public:
  struct Cell {
    std::u32string glyph = U" ";  // Empty in the second half of a wide character.
    Ink ink = Ink::kText;
  };

  Canvas(int width, int height, bool colour)
      : area_{.width = width, .height = height},
        colour_(colour),
        cells_(static_cast<std::size_t>(width) * height) {}

  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] bool has_colour() const { return colour_; }
  [[nodiscard]] const Cell& at(Point point) const {
    return cells_[(point.y * area_.width) + point.x];
  }
  // As lines, without their trailing spaces.
  [[nodiscard]] std::string text() const;

  // On the first row of `place`, cut off at its edge. No control code gets through. Returns what
  // is left of the row.
  Rect write(Rect place, std::string_view text, Ink ink = Ink::kText);
  void write_right(Rect place, std::string_view text, Ink ink = Ink::kText);
  void write_centred(Rect place, std::string_view text, Ink ink = Ink::kText);
  void fill(Rect place, Ink ink = Ink::kText, char32_t glyph = U' ');

  // Of several that fit an input, the last one set is taken. Letters match in either case.
  void on_key(Key key, Action action);
  void on_mouse(Rect place, Mouse button, Action action);
  // The handler is false for a key that it leaves to earlier ones.
  void on_keys(std::function<bool(Key)> handler) { keys_.push_back(std::move(handler)); }
  // Forgets what has been set so far, for something that is drawn over it.
  void take_keys() {
    keys_.clear();
    caret.reset();
  }
  void take_mouse(Rect place);

  void deliver(const Input& input) const;

  std::optional<Point> caret;  // Where typed text goes.

 private:
  struct Target {
    Rect place;
    std::optional<Mouse> button;
    Action action;
  };

  void put(Point point, Cell cell);

  Rect area_;
  bool colour_;
  std::vector<Cell> cells_;
  std::vector<std::function<bool(Key)>> keys_;
  std::vector<Target> targets_;
};

}  // namespace wordhall::tui
