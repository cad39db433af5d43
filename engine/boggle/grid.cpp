#include "engine/boggle/grid.hpp"

#include <vector>

#include "engine/base/text.hpp"

namespace wordhall::boggle {
namespace {

// The letters in one run, and how many are in each row.
struct Rows {
  Word letters;
  std::vector<int> lengths;
};

bool is_soft_separator(char32_t c) { return c == U' ' || c == U'\t' || c == U',' || c == U';'; }
bool is_row_separator(char32_t c) { return c == U'/' || c == U'\n' || c == U'\r'; }

Result<Rows> read_rows(std::string_view text, const Alphabet& alphabet) {
  // Spaces and commas part the rows only where nothing else does.
  const bool soft_rows = std::ranges::none_of(text, is_row_separator);
  Rows rows;
  rows.letters.reserve(text.size());
  int length = 0;
  Tile previous;
  for (const Glyph& glyph : alphabet.read(text)) {
    const Tile before = std::exchange(previous, glyph.tile);
    if (glyph.tile.empty()) {
      const bool soft = is_soft_separator(glyph.other);
      if (!soft && !is_row_separator(glyph.other))
        return fail("bad-grid", "{}", Alphabet::not_a_tile(glyph.other, text).message);
      if ((!soft || soft_rows) && length > 0) rows.lengths.push_back(std::exchange(length, 0));
    } else if (before.empty() || before.is_blank() || !glyph.tile.is_blank() ||
               alphabet.label(before) != "Q" || alphabet.label(glyph.tile) != "u") {
      rows.letters.push_back(glyph.tile.letter());
      ++length;
    }
  }
  if (length > 0) rows.lengths.push_back(length);
  const bool spaced_letters = rows.lengths.size() == rows.letters.size();
  if (soft_rows && spaced_letters) rows.lengths = {static_cast<int>(rows.letters.size())};
  return rows;
}

}  // namespace

Result<Grid> parse_grid(std::string_view text, const Alphabet& alphabet) {
  text = text::trim(text);
  const auto [letters, lengths] = WH_TRY(read_rows(text, alphabet));
  if (letters.empty())
    return fail("bad-grid", "the grid is empty; write it like PERS/LATG/SINE/TERS");
  Grid grid{.rows = static_cast<int>(lengths.size()), .columns = lengths[0]};
  if (grid.rows == 1 && text.find('/') == std::string_view::npos) {
    const int cells = grid.columns;
    while (grid.rows * grid.rows < cells) ++grid.rows;
    grid.columns = grid.rows;
    if (grid.rows * grid.rows != cells) {
      return fail("bad-grid",
                  "{} cells make no square: join the rows with /, and write the Qu face as Q or Qu",
                  cells);
    }
  }
  if (grid.rows > kMaxSide || grid.columns > kMaxSide)
    return fail("bad-grid", "a grid is at most {0}x{0}, not {1}x{2}", kMaxSide, grid.rows,
                grid.columns);
  for (std::size_t number = 0; number < lengths.size(); ++number) {
    if (lengths[number] != lengths[0]) {
      return fail("bad-grid", "row {} has {} but row 1 has {} (Q and Qu are one cell, QU is two)",
                  number + 1, text::counted(lengths[number], "cell"), lengths[0]);
    }
  }
  grid.cells.resize(static_cast<int>(letters.size()));
  std::ranges::copy(letters, grid.cells.begin());
  return grid;
}

std::string to_string(const Grid& grid, const Alphabet& alphabet) {
  std::string written;
  for (int cell = 0; cell < grid.cells.size(); ++cell) {
    if (cell > 0 && cell % grid.columns == 0) written += '/';
    written += alphabet.label(grid.cells[cell]);
  }
  return grid.rows == 1 ? written + '/' : written;
}

std::string face_of(Letter letter, const Alphabet& alphabet) {
  return alphabet.label(letter) == "Q" ? "Qu" : alphabet.label(letter);
}

}  // namespace wordhall::boggle
