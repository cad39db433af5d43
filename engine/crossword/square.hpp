#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wordhall {

inline constexpr int kMaxBoardSize = 21;

enum class Direction : std::uint8_t { kAcross, kDown };

constexpr Direction crosswise(Direction direction) {
  return direction == Direction::kAcross ? Direction::kDown : Direction::kAcross;
}

// Counted from 0 at the top left. It may lie off the board.
struct Square {
  std::int16_t row = 0;
  std::int16_t column = 0;

  constexpr Square() = default;
  constexpr Square(int row_number, int column_number)
      : row(static_cast<std::int16_t>(row_number)),
        column(static_cast<std::int16_t>(column_number)) {}

  [[nodiscard]] constexpr Square moved(Direction direction, int steps) const {
    return direction == Direction::kAcross ? Square(row, column + steps)
                                           : Square(row + steps, column);
  }
  constexpr auto operator<=>(const Square&) const = default;
};

// Where a word starts and which way it runs: 8D is across, D8 is down.
struct Coordinate {
  Direction direction = Direction::kAcross;
  Square square;

  [[nodiscard]] constexpr Square operator+(int steps) const {
    return square.moved(direction, steps);
  }
  constexpr auto operator<=>(const Coordinate&) const = default;
};

std::optional<Coordinate> parse_coordinate(std::string_view text);
std::string to_string(Coordinate coordinate);
// Column first: H8.
std::string to_string(Square square);

}  // namespace wordhall
