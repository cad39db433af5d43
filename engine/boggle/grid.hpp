#pragma once

#include <optional>
#include <string_view>

#include "engine/base/inline_vector.hpp"
#include "engine/tiles/alphabet.hpp"

namespace wordhall::boggle {

inline constexpr int kMaxSide = 8;
inline constexpr int kMaxCells = kMaxSide * kMaxSide;
inline constexpr int kMaxFaceLetters = 6;
// What a cell holds if no word may pass through it.
inline constexpr Letter kBlocked = kBlank;

struct Grid {
  int rows = 0;
  int columns = 0;
  InlineVector<Letter, kMaxCells> cells;  // Row by row, the first letter of each face.
  // By cell, the other letters of faces such as Th. It is empty if the grid has no such face. A Q
  // with nothing here is the Qu face.
  std::vector<Word> tails;

  [[nodiscard]] WordView tail(int cell) const { return tails.empty() ? WordView() : tails[cell]; }
  // Adds a cell. A face without letters is blocked.
  void add_face(WordView letters, const Alphabet& alphabet);

  bool operator==(const Grid&) const = default;
};

enum class Scoring : std::uint8_t {
  kStandard,   // No word earns more than one of eight letters.
  kLongWords,  // A word of nine letters or more earns two points a letter.
};

enum class Dice : std::uint8_t {
  kStandard,  // Those that suit the size, shaken again if the vowels are few or many.
  kBig,       // The 25 of the 5x5 game, shaken once.
  kSuperBig,  // The 36 of the 6x6 game, likewise.
};

struct Options {
  bool wrap = false;  // Opposite edges touch.
  int min_length = 3;
  Scoring scoring = Scoring::kStandard;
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
// "[Th]" is one cell, and "#" a blocked one. If that makes no grid, then the letters between two
// spaces or commas are one cell, as in "Th I/N K".
Result<Grid> parse_grid(std::string_view text, const Alphabet& alphabet);
// For text such as "Th E/In K", which makes a grid either way: the one that `parse_grid` passes
// over.
std::optional<Grid> other_reading(std::string_view text, const Alphabet& alphabet);

// As `parse_grid` reads it.
std::string to_string(const Grid& grid, const Alphabet& alphabet);
// "Qu" for the Q.
std::string face_of(Letter letter, const Alphabet& alphabet);
// As people see it: "A", "Qu", "Th" or "#".
std::string face_of(const Grid& grid, int cell, const Alphabet& alphabet);
// What those cells spell, in that order.
Word letters_along(const Grid& grid, std::span<const std::uint8_t> cells, const Alphabet& alphabet);

inline constexpr std::array kWordScores = {0, 0, 0, 1, 1, 2, 3, 5, 11};

// The points for a word of that many letters.
constexpr int word_score(int letters) {
  return kWordScores[std::min<std::size_t>(letters, kWordScores.size() - 1)];
}

constexpr int word_score(int letters, Scoring scoring) {
  return scoring == Scoring::kLongWords && letters >= 9 ? 2 * letters : word_score(letters);
}

constexpr int word_score(WordView word, const Options& options) {
  return word_score(static_cast<int>(word.size()), options.scoring);
}

}  // namespace wordhall::boggle
