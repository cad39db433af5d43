#pragma once

#include <span>

#include "cli/tui/canvas.hpp"

namespace wordhall::tui {

struct Line {
  std::string text;
  Ink ink = Ink::kText;
};
using Lines = std::vector<Line>;

Lines lines_of(std::string_view page, Ink ink = Ink::kText);
// Broken at spaces where it can be.
Lines wrapped(std::span<const Line> lines, int width);
void write_lines(Canvas& canvas, Rect place, std::span<const Line> lines);

// Each takes its row from the top of `place`.
void draw_title(Canvas& canvas, Rect& place, std::string_view left, std::string_view right);
void draw_heading(Canvas& canvas, Rect& place, std::string_view heading, bool has_focus = false);

// Says so, and is false, if the window is too small to be of use.
bool check_room(Canvas& canvas);

struct Button {
  Key key = key::kNone;
  std::string label;
  Action action;
  // One that is of no use now is greyed, but still acts, so that it can say why.
  bool useful = true;
};
using Buttons = std::vector<Button>;

int rows_for(const Buttons& buttons, int width);
// Takes their rows from the bottom of `place`.
void draw_buttons(Canvas& canvas, Rect& place, const Buttons& buttons);
// Returns what is left of the row.
Rect draw_button(Canvas& canvas, Rect place, const Button& button);

class TextField {
 public:
  explicit TextField(std::string_view content = "");

  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool empty() const { return content_.empty(); }
  // Empties it.
  std::string take();
  // False for a key that does not edit.
  bool press(Key key);
  void draw(Canvas& canvas, Rect place, bool has_focus, Ink ink = Ink::kText) const;

 private:
  std::u32string content_;
  std::size_t caret_;
};

// Rows of which one is selected. A click selects, and a click on the selected row chooses it.
class ListView {
 public:
  void draw(Canvas& canvas, Rect place, std::span<const Line> rows, bool has_focus,
            const Action& choose = {}, const Action& focus = {});

  int selected = 0;

 private:
  int top_ = 0;
};

// Text that may be longer than its place.
class ScrollView {
 public:
  enum class Start : bool { kTop, kBottom };
  explicit ScrollView(Start start = Start::kBottom) : start_(start) {}

  // Page Up and Page Down go to the last one drawn.
  void draw(Canvas& canvas, Rect place, std::span<const Line> lines);
  void scroll_down(int rows) { offset_ += start_ == Start::kTop ? rows : -rows; }

 private:
  Start start_;
  int offset_ = 0;
};

}  // namespace wordhall::tui
