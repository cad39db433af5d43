#pragma once

#include <string_view>

#include "engine/base/inline_vector.hpp"
#include "engine/tiles/alphabet.hpp"

namespace wordhall::boggle {

inline constexpr int kMaxSide = 8;
inline constexpr int kMaxCells = kMaxSide * kMaxSide;

struct Grid {
  int rows = 0;
  int columns = 0;
  InlineVector<Letter, kMaxCells> cells;  // Row by row. A Q is the Qu face.
};

struct Options {
  bool wrap = false;  // Opposite edges touch.
  int min_length = 3;
};

using Trail = std::vector<std::uint8_t>;  // Positions in Grid::cells.

struct FoundWord {
  Word word;
  Trail path;
};

struct Summary {
  int count = 0;
  int score = 0;
  bool operator==(const Summary&) const = default;
};

constexpr bool touch(int rows, int columns, bool wrap, int cell, int other) {
  const auto near = [&](int a, int b, int size) {
    const int distance = a > b ? a - b : b - a;
    return distance <= 1 || (wrap && distance == size - 1);
  };
  return other != cell && near(cell / columns, other / columns, rows) &&
         near(cell % columns, other % columns, columns);
}

// Rows joined by "/", or all the letters in one run if the grid is square. "Q", "q" and "Qu" are
// the Qu face; "QU" and "qu" are two cells. Rows may also be parted by commas, spaces or new lines.
Result<Grid> parse_grid(std::string_view text, const Alphabet& alphabet);

// As `parse_grid` reads it.
std::string to_string(const Grid& grid, const Alphabet& alphabet);
// "Qu" for the Q.
std::string face_of(Letter letter, const Alphabet& alphabet);

inline constexpr std::array kWordScores = {0, 0, 0, 1, 1, 2, 3, 5, 11};

// The points for a word of that many letters.
constexpr int word_score(int letters) {
  return kWordScores[std::min<std::size_t>(letters, kWordScores.size() - 1)];
}

}  // namespace wordhall::boggle
