#include "engine/boggle/grid.hpp"

#include <vector>

#include "engine/base/text.hpp"

namespace wordhall::boggle {
namespace {

using Row = std::vector<Letter>;

bool is_soft_separator(char32_t c) { return c == U' ' || c == U'\t' || c == U',' || c == U';'; }
bool is_row_separator(char32_t c) { return c == U'/' || c == U'\n' || c == U'\r'; }

Result<std::vector<Row>> read_rows(std::string_view text, const Alphabet& alphabet) {
  // Spaces and commas part the rows only where nothing else does.
  const bool soft_rows = text.find_first_of("/\n\r") == std::string_view::npos;
  std::vector<Row> rows(1);
  Tile previous;
  for (const Glyph& glyph : alphabet.read(text)) {
    const Tile before = std::exchange(previous, glyph.tile);
    if (glyph.tile.empty()) {
      const bool soft = is_soft_separator(glyph.other);
      if (!soft && !is_row_separator(glyph.other)) {
        return coded("bad-grid", Result<std::vector<Row>>(tl::unexpect,
                                                          Alphabet::not_a_tile(glyph.other, text)));
      }
      if ((!soft || soft_rows) && !rows.back().empty()) rows.emplace_back();
    } else if (before.empty() || alphabet.label(before) != "Q" ||
               alphabet.label(glyph.tile) != "u") {
      rows.back().push_back(glyph.tile.letter());
    }
  }
  if (rows.back().empty()) rows.pop_back();
  const bool spaced_letters = std::ranges::all_of(rows, [](const Row& r) { return r.size() == 1; });
  if (soft_rows && spaced_letters && !rows.empty()) {
    for (const Row& row : std::span(rows).subspan(1)) rows.front().push_back(row.front());
    rows.resize(1);
  }
  return rows;
}

}  // namespace

Result<Grid> parse_grid(std::string_view text, const Alphabet& alphabet) {
  text = text::trim(text);
  const std::vector<Row> rows = WH_TRY(read_rows(text, alphabet));
  if (rows.empty()) return fail("bad-grid", "the grid is empty; write it like PERS/LATG/SINE/TERS");
  Grid grid{.rows = static_cast<int>(rows.size()), .columns = static_cast<int>(rows[0].size())};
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
  if (grid.rows > kMaxSide || grid.columns > kMaxSide) {
    return fail("bad-grid", "a grid is at most {0}x{0}, not {1}x{2}", kMaxSide, grid.rows,
                grid.columns);
  }
  for (std::size_t number = 0; number < rows.size(); ++number) {
    if (rows[number].size() != rows[0].size()) {
      return fail("bad-grid", "row {} has {} but row 1 has {} (Q and Qu are one cell, QU is two)",
                  number + 1, text::counted(std::ssize(rows[number]), "cell"), rows[0].size());
    }
    for (const Letter letter : rows[number]) grid.cells.push_back(letter);
  }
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
