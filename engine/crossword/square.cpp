#include "engine/crossword/square.hpp"

#include <cctype>

#include "engine/base/text.hpp"

namespace wordhall {

std::optional<Coordinate> parse_coordinate(std::string_view text) {
  if (text.size() < 2 || text.size() > 3) return {};
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const bool across = is_digit(text.front());
  const int letter = std::toupper(static_cast<unsigned char>(across ? text.back() : text.front()));
  const std::string_view digits = text.substr(across ? 0 : 1, text.size() - 1);
  const auto row = text::to_int(digits);
  if (letter < 'A' || letter > 'Z' || !is_digit(digits.front()) || !row) return {};
  return Coordinate{.direction = across ? Direction::kAcross : Direction::kDown,
                    .square = Square(*row - 1, letter - 'A')};
}

std::string to_string(Coordinate coordinate) {
  if (coordinate.direction == Direction::kDown) return to_string(coordinate.square);
  return std::to_string(coordinate.square.row + 1) +
         static_cast<char>('A' + coordinate.square.column);
}

std::string to_string(Square square) {
  return static_cast<char>('A' + square.column) + std::to_string(square.row + 1);
}

}  // namespace wordhall
