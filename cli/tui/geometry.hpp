#pragma once

#include <algorithm>

namespace wordhall::tui {

// In character cells, from the top left.
struct Point {
  int x = 0;
  int y = 0;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] bool contains(Point point) const {
    return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
  }

  // Empty if there is no such row.
  [[nodiscard]] Rect row(int number) const {
    return {
        .x = x, .y = y + number, .width = width, .height = number >= 0 && number < height ? 1 : 0};
  }
  [[nodiscard]] Rect inset(int columns, int rows) const {
    return {.x = x + columns,
            .y = y + rows,
            .width = std::max(width - (2 * columns), 0),
            .height = std::max(height - (2 * rows), 0)};
  }
  [[nodiscard]] Rect middle(int columns, int rows) const {
    columns = std::min(columns, width);
    rows = std::min(rows, height);
    return {.x = x + ((width - columns) / 2),
            .y = y + ((height - rows) / 2),
            .width = columns,
            .height = rows};
  }

  // Each cuts a strip off one side, as far as there is room, and returns it.
  Rect take_top(int rows) {
    const Rect strip{.x = x, .y = y, .width = width, .height = std::clamp(rows, 0, height)};
    y += strip.height;
    height -= strip.height;
    return strip;
  }
  Rect take_bottom(int rows) {
    rows = std::clamp(rows, 0, height);
    height -= rows;
    return {.x = x, .y = y + height, .width = width, .height = rows};
  }
  Rect take_left(int columns) {
    const Rect strip{.x = x, .y = y, .width = std::clamp(columns, 0, width), .height = height};
    x += strip.width;
    width -= strip.width;
    return strip;
  }
  Rect take_right(int columns) {
    columns = std::clamp(columns, 0, width);
    width -= columns;
    return {.x = x + width, .y = y, .width = columns, .height = height};
  }
};

}  // namespace wordhall::tui
