#include "cli/tui/widgets.hpp"

#include <map>

#include "engine/base/text.hpp"

namespace wordhall::tui {
namespace {

std::string name_of(Key pressed) {
  static const std::map<Key, std::string> kNames = {
      {key::kNone, ""},     {key::kEnter, "Enter"},  {key::kEscape, "Esc"}, {key::kTab, "Tab"},
      {U' ', "Space"},      {key::kInterrupt, "^C"}, {key::kLeft, "←"},     {key::kRight, "→"},
      {key::kHome, "Home"}, {key::kEnd, "End"}};
  return kNames.contains(pressed) ? kNames.at(pressed) : text::utf8({&pressed, 1});
}

std::string key_part(const Button& button) {
  return button.key == key::kNone ? "" : name_of(button.key) + ' ';
}

int width_of(const Button& button) { return text::width(key_part(button) + button.label) + 2; }

// How many of the characters fit.
std::size_t fitting(std::u32string_view characters, int width) {
  std::size_t count = 0;
  for (; count < characters.size(); ++count) {
    width -= text::width(text::utf8(characters.substr(count, 1)));
    if (width < 0) break;
  }
  return count;
}

void mark_more(Canvas& canvas, Rect place, bool above, bool below) {
  if (above) canvas.write_right(place, "↑", Ink::kAccent);
  if (below) canvas.write_right(place.row(place.height - 1), "↓", Ink::kAccent);
}

}  // namespace

Lines lines_of(std::string_view page, Ink ink) {
  Lines lines;
  while (!page.empty()) lines.push_back({.text = std::string(text::take_line(page)), .ink = ink});
  return lines;
}

Lines wrapped(std::span<const Line> lines, int width) {
  Lines rows;
  for (const Line& line : lines) {
    const std::u32string characters = text::characters(line.text);
    std::u32string_view rest = characters;
    do {
      std::size_t length = std::max<std::size_t>(fitting(rest, width), 1);
      const std::size_t space = length < rest.size() ? rest.rfind(U' ', length) : 0;
      if (space != std::u32string_view::npos && space > 0) length = space;
      rows.push_back({.text = text::utf8(rest.substr(0, length)), .ink = line.ink});
      rest.remove_prefix(std::min(rest.find_first_not_of(U' ', length), rest.size()));
    } while (!rest.empty());
  }
  return rows;
}

void write_lines(Canvas& canvas, Rect place, std::span<const Line> lines) {
  for (const Line& line : wrapped(lines, place.width))
    canvas.write(place.take_top(1), line.text, line.ink);
}

void draw_title(Canvas& canvas, Rect& place, std::string_view left, std::string_view right) {
  const Rect bar = place.take_top(1);
  canvas.fill(bar, Ink::kBar);
  Rect inside = bar.inset(1, 0);
  canvas.write_right(inside.take_right(text::width(right) + 1), right, Ink::kBar);
  canvas.write(inside, left, Ink::kBar);
}

void draw_heading(Canvas& canvas, Rect& place, std::string_view heading, bool has_focus) {
  const Rect row = place.take_top(1);
  canvas.fill(row, Ink::kFaint, has_focus ? U'━' : U'─');
  canvas.write(row, std::string(heading) + ' ', has_focus ? Ink::kAccent : Ink::kStrong);
}

bool check_room(Canvas& canvas) {
  if (canvas.area().width >= 56 && canvas.area().height >= 16) return true;
  write_lines(canvas, canvas.area(), lines_of("This window is too small. 80x24 is enough."));
  return false;
}

int rows_for(const Buttons& buttons, int width) {
  int rows = 0;
  int left = 0;
  for (const Button& button : buttons) {
    if (width_of(button) > left) {
      ++rows;
      left = width;
    }
    left -= width_of(button) + 1;
  }
  return rows;
}

Rect draw_button(Canvas& canvas, Rect place, const Button& button) {
  const Rect own = place.take_left(width_of(button));
  const Ink ink = button.useful ? Ink::kButton : Ink::kButtonOff;
  Rect rest = canvas.write(own, "[", ink);
  rest = canvas.write(rest, key_part(button), button.useful ? Ink::kButtonKey : ink);
  canvas.write(rest, button.label + ']', ink);
  canvas.on_mouse(own, Mouse::kLeft, button.action);
  if (button.key != key::kNone) canvas.on_key(button.key, button.action);
  place.take_left(1);
  return place;
}

void draw_buttons(Canvas& canvas, Rect& place, const Buttons& buttons) {
  Rect rows = place.take_bottom(rows_for(buttons, place.width));
  Rect row;
  for (const Button& button : buttons) {
    if (width_of(button) > row.width) row = rows.take_top(1);
    row = draw_button(canvas, row, button);
  }
}

TextField::TextField(std::string_view content)
    : content_(text::characters(content)), caret_(content_.size()) {}

std::string TextField::text() const { return text::utf8(content_); }

std::string TextField::take() { return std::exchange(*this, TextField()).text(); }

bool TextField::press(Key key) {
  constexpr std::size_t kLongest = 500;
  switch (key) {
    case key::kLeft: caret_ -= caret_ > 0 ? 1 : 0; return true;
    case key::kRight: caret_ = std::min(caret_ + 1, content_.size()); return true;
    case key::kHome: caret_ = 0; return true;
    case key::kEnd: caret_ = content_.size(); return true;
    case key::kDelete: content_.erase(caret_, 1); return true;
    case key::kKillLine: take(); return true;
    case key::kBackspace:
      if (caret_ > 0) content_.erase(--caret_, 1);
      return true;
    default:
      if (key::is_character(key) && content_.size() < kLongest) content_.insert(caret_++, 1, key);
      return key::is_character(key);
  }
}

void TextField::draw(Canvas& canvas, Rect place, bool has_focus, Ink ink) const {
  const std::u32string backwards(content_.rend() - static_cast<long>(caret_), content_.rend());
  const std::size_t first = caret_ - fitting(backwards, place.width - 1);
  const Rect rest = canvas.write(place, text::utf8(content_.substr(first, caret_ - first)), ink);
  canvas.write(rest, text::utf8(content_.substr(caret_)), ink);
  if (has_focus && rest.height > 0) canvas.caret = {.x = rest.x, .y = rest.y};
}

void ListView::draw(Canvas& canvas, Rect place, std::span<const Line> rows, bool has_focus,
                    const Action& choose, const Action& focus) {
  const int count = static_cast<int>(rows.size());
  selected = std::max(std::min(selected, count - 1), 0);
  top_ = std::max(
      std::min({std::max(top_, selected - place.height + 1), selected, count - place.height}), 0);

  for (int number = top_; number < std::min(count, top_ + place.height); ++number) {
    const Rect row = place.row(number - top_);
    const bool lit = has_focus && number == selected;
    if (lit) canvas.fill(row, Ink::kSelected);
    canvas.write(row, (lit ? ">" : " ") + rows[number].text,
                 lit ? Ink::kSelected : rows[number].ink);
    canvas.on_mouse(row, Mouse::kLeft, [=, this] {
      selected = number;
      if (focus) focus();
      if (lit && choose) choose();
    });
  }
  mark_more(canvas, place, top_ > 0, top_ + place.height < count);
  canvas.on_mouse(place, Mouse::kWheelUp, [this] { --selected; });
  canvas.on_mouse(place, Mouse::kWheelDown, [this] { ++selected; });
  if (!has_focus) return;
  for (const auto& [pressed, step] : {std::pair(key::kUp, -1),
                                      {key::kDown, 1},
                                      {key::kPageUp, -place.height},
                                      {key::kPageDown, place.height}}) {
    canvas.on_key(pressed, [this, by = step] { selected += by; });
  }
  if (choose && count > 0) canvas.on_key(key::kEnter, choose);
}

void ScrollView::draw(Canvas& canvas, Rect place, std::span<const Line> lines) {
  // A long log is wrapped only as far back as it is looked at.
  const std::size_t wanted = std::max(offset_, 0) + place.height + 1;
  if (start_ == Start::kBottom) lines = lines.last(std::min(lines.size(), wanted));
  const Lines rows = wrapped(lines, place.width - 1);
  const int hidden = std::max(static_cast<int>(rows.size()) - place.height, 0);
  offset_ = std::clamp(offset_, 0, hidden);
  const int first = start_ == Start::kTop ? offset_ : hidden - offset_;
  write_lines(canvas, place, std::span(rows).subspan(first));
  mark_more(canvas, place, first > 0, first < hidden);
  const int page = std::max(place.height - 1, 1);
  canvas.on_mouse(place, Mouse::kWheelUp, [this] { scroll_down(-1); });
  canvas.on_mouse(place, Mouse::kWheelDown, [this] { scroll_down(1); });
  canvas.on_key(key::kPageUp, [=, this] { scroll_down(-page); });
  canvas.on_key(key::kPageDown, [=, this] { scroll_down(page); });
}

}  // namespace wordhall::tui
