#include "cli/tui/canvas.hpp"

#include <ranges>

#include "engine/base/text.hpp"

namespace wordhall::tui {

std::string Canvas::text() const {
  std::string page;
  for (int y = 0; y < area_.height; ++y) {
    std::u32string line;
    for (int x = 0; x < area_.width; ++x) line += at({.x = x, .y = y}).glyph;
    line.erase(line.find_last_not_of(U' ') + 1);
    page += text::utf8(line) + '\n';
  }
  return page;
}

void Canvas::put(Point point, Cell cell) {
  if (!area_.contains(point)) return;
  const std::size_t position = (point.y * area_.width) + point.x;
  // Half of a wide character cannot be shown.
  if (point.x > 0 && cells_[position].glyph.empty() && !cell.glyph.empty())
    cells_[position - 1].glyph = U" ";
  if (point.x + 1 < area_.width && cells_[position + 1].glyph.empty())
    cells_[position + 1].glyph = U" ";
  cells_[position] = std::move(cell);
}

Rect Canvas::write(Rect place, std::string_view text, Ink ink) {
  constexpr std::size_t kLongestGlyph = 4;
  Rect rest = place.row(0);
  rest.width = std::max(std::min(rest.width, area_.width - rest.x), 0);
  if (rest.height == 0 || !area_.contains({.x = rest.x, .y = rest.y})) return rest;
  std::u32string* last = nullptr;
  for (const char32_t character : text::characters(text::printable(text))) {
    const int width = character < 0x80 ? 1 : text::width(text::utf8({&character, 1}));
    if (width == 0 && last != nullptr && last->size() < kLongestGlyph) *last += character;
    if (width == 0) continue;
    if (width > rest.width) break;
    put({.x = rest.x, .y = rest.y}, {.glyph = {character}, .ink = ink});
    if (width == 2) put({.x = rest.x + 1, .y = rest.y}, {.glyph = {}, .ink = ink});
    last = &cells_[(rest.y * area_.width) + rest.x].glyph;
    rest.take_left(width);
  }
  return rest;
}

void Canvas::write_right(Rect place, std::string_view text, Ink ink) {
  write(place.take_right(text::width(text)), text, ink);
}

void Canvas::write_centred(Rect place, std::string_view text, Ink ink) {
  write(place.middle(text::width(text), 1), text, ink);
}

void Canvas::fill(Rect place, Ink ink, char32_t glyph) {
  for (int y = place.y; y < place.y + place.height; ++y) {
    for (int x = place.x; x < place.x + place.width; ++x)
      put({.x = x, .y = y}, {.glyph = {glyph}, .ink = ink});
  }
}

void Canvas::on_key(Key key, Action action) {
  const auto folded = [](Key any) { return key::is_character(any) ? text::upper(any) : any; };
  on_keys([=, act = std::move(action)](Key pressed) {
    if (folded(pressed) != folded(key)) return false;
    act();
    return true;
  });
}

void Canvas::on_mouse(Rect place, Mouse button, Action action) {
  targets_.push_back({.place = place, .button = button, .action = std::move(action)});
}

void Canvas::take_mouse(Rect place) {
  targets_.push_back({.place = place, .action = [] {}});
}

void Canvas::deliver(const Input& input) const {
  if (const Key* key = std::get_if<Key>(&input)) {
    std::ignore = std::ranges::any_of(keys_ | std::views::reverse,
                                      [&](const auto& handler) { return handler(*key); });
    return;
  }
  const auto& click = std::get<Click>(input);
  const auto newest_first = targets_ | std::views::reverse;
  const auto target = std::ranges::find_if(newest_first, [&](const Target& candidate) {
    return candidate.place.contains(click.at) &&
           candidate.button.value_or(click.button) == click.button;
  });
  if (target != newest_first.end()) target->action();
}

}  // namespace wordhall::tui
