#include "engine/boggle/grid.hpp"

#include "engine/base/text.hpp"

namespace wordhall::boggle {
namespace {

// The U that a Q stands with, if this is a Q and the alphabet has one.
std::optional<Letter> implied_u(Letter letter, const Alphabet& alphabet) {
  if (alphabet.label(letter) != "Q") return {};
  const Result<Word> qu = alphabet.read_word("QU");
  return qu && qu->size() == 2 ? std::optional(qu->back()) : std::nullopt;
}

// A script without lower case marks its blanks with a sign, which does not belong on a die.
const std::string& small_label(Letter letter, const Alphabet& alphabet) {
  const std::string& small = alphabet.label(Tile::blank_as(letter));
  return std::ranges::all_of(text::characters(small), text::is_letter) ? small
                                                                       : alphabet.label(letter);
}

}  // namespace

void Grid::add_face(WordView letters, const Alphabet& alphabet) {
  cells.push_back(letters.empty() ? kBlocked : letters.front());
  const bool has_tail =
      letters.size() > 2 || (letters.size() == 2 && implied_u(letters[0], alphabet) != letters[1]);
  if (has_tail || !tails.empty()) tails.resize(cells.size());
  if (has_tail) tails.back().assign(letters.begin() + 1, letters.end());
}

std::string to_string(const Grid& grid, const Alphabet& alphabet) {
  std::string written;
  for (int cell = 0; cell < grid.cells.size(); ++cell) {
    if (cell > 0 && cell % grid.columns == 0) written += '/';
    if (!grid.tail(cell).empty()) {
      written += '[' + face_of(grid, cell, alphabet) + ']';
    } else {
      written += grid.cells[cell] == kBlocked ? "#" : alphabet.label(grid.cells[cell]);
    }
  }
  return grid.rows == 1 ? written + '/' : written;
}

std::string face_of(Letter letter, const Alphabet& alphabet) {
  if (letter == kBlocked) return "#";
  return implied_u(letter, alphabet) ? "Qu" : alphabet.label(letter);
}

std::string face_of(const Grid& grid, int cell, const Alphabet& alphabet) {
  if (grid.tail(cell).empty()) return face_of(grid.cells[cell], alphabet);
  std::string face = alphabet.label(grid.cells[cell]);
  for (const Letter letter : grid.tail(cell)) face += small_label(letter, alphabet);
  return face;
}

Word letters_along(const Grid& grid, std::span<const std::uint8_t> cells,
                   const Alphabet& alphabet) {
  Word letters;
  for (const int cell : cells) {
    if (grid.cells[cell] == kBlocked) continue;
    letters.push_back(grid.cells[cell]);
    if (!grid.tail(cell).empty()) {
      std::ranges::copy(grid.tail(cell), std::back_inserter(letters));
    } else if (const std::optional<Letter> u = implied_u(grid.cells[cell], alphabet)) {
      letters.push_back(*u);
    }
  }
  return letters;
}

}  // namespace wordhall::boggle
