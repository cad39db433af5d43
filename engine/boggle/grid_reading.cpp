// How text becomes a grid.

#include <vector>

#include "engine/base/text.hpp"
#include "engine/boggle/grid.hpp"

namespace wordhall::boggle {
namespace {

// What comes before a letter, from the least that parts two to the most.
enum class Gap : std::uint8_t {
  kSameFace,
  kNothing,
  kSpace,  // Or a comma or the like.
  kRowEnd,
};

struct Mark {
  Letter letter = kBlocked;
  Gap gap = Gap::kNothing;
};
using Marks = std::vector<Mark>;

bool is_soft_separator(char32_t c) { return c == U' ' || c == U'\t' || c == U',' || c == U';'; }
bool is_row_separator(char32_t c) { return c == U'/' || c == U'\n' || c == U'\r'; }
bool is_blocked_sign(char32_t c) { return c == U'#' || c == U'.' || c == U'■'; }

bool is_qu(Tile first, Tile second, const Alphabet& alphabet) {
  return second.is_blank() && !first.empty() && !first.is_blank() && alphabet.label(first) == "Q" &&
         alphabet.label(second) == "u";
}

// Takes the letters after an opening bracket, and the closing one.
Result<> read_bracketed(std::span<const Glyph>& rest, Gap gap, Marks& marks) {
  const auto end = std::ranges::find_if(rest, [](const Glyph& next) { return next.tile.empty(); });
  if (end == rest.begin() || end == rest.end() || end->other != U']')
    return fail("bad-grid", "a [ needs the letters of one face and then a ], as in [Th]");
  for (const Glyph& glyph : std::span(rest.begin(), end))
    marks.push_back({.letter = glyph.tile.letter(), .gap = std::exchange(gap, Gap::kSameFace)});
  rest = {end + 1, rest.end()};
  return {};
}

Result<Marks> read_marks(std::string_view text, const Alphabet& alphabet) {
  const std::vector<Glyph> glyphs = alphabet.read(text);
  Marks marks;
  marks.reserve(glyphs.size());
  Gap gap = Gap::kRowEnd;
  Tile previous;
  for (std::span<const Glyph> rest = glyphs; !rest.empty();) {
    const Glyph glyph = rest.front();
    rest = rest.subspan(1);
    if (is_qu(std::exchange(previous, glyph.tile), glyph.tile, alphabet)) gap = Gap::kSameFace;
    if (!glyph.tile.empty() || is_blocked_sign(glyph.other)) {
      marks.push_back({.letter = glyph.tile.letter(), .gap = std::exchange(gap, Gap::kNothing)});
    } else if (is_row_separator(glyph.other)) {
      gap = Gap::kRowEnd;
    } else if (is_soft_separator(glyph.other)) {
      gap = std::max(gap, Gap::kSpace);
    } else if (glyph.other == U'[') {
      WH_TRY(read_bracketed(rest, std::exchange(gap, Gap::kNothing), marks));
    } else {
      return fail("bad-grid", "{}", Alphabet::not_a_tile(glyph.other, text).message);
    }
  }
  if (marks.empty())
    return fail("bad-grid", "the grid is empty; write it like PERS/LATG/SINE/TERS");
  return marks;
}

// Takes marks from the front, up to the next gap that is at least that wide.
template <class AnyMark>
std::span<AnyMark> take_until(std::span<AnyMark>& marks, Gap gap) {
  std::size_t size = 1;
  while (size < marks.size() && marks[size].gap < gap) ++size;
  return std::exchange(marks, marks.subspan(size)).first(size);
}

bool has_gap(std::span<const Mark> marks, Gap gap) {
  return std::ranges::find(marks, gap, &Mark::gap) != marks.end();
}

int cells_in(std::span<const Mark> marks) {
  return static_cast<int>(std::ssize(marks) -
                          std::ranges::count(marks, Gap::kSameFace, &Mark::gap));
}

// A grid without cells. `may_fold` lets a single row be a square.
Result<Grid> shape_of(std::span<const Mark> marks, bool may_fold) {
  Grid grid{.rows = 1, .columns = cells_in(take_until(marks, Gap::kRowEnd))};
  for (; !marks.empty(); ++grid.rows) {
    if (const int cells = cells_in(take_until(marks, Gap::kRowEnd)); cells != grid.columns) {
      return fail(
          "bad-grid",
          "row {} has {} but row 1 has {} (Q, Qu and [Th] are one cell each; spaces between "
          "all the cells of a row also say which they are)",
          grid.rows + 1, text::counted(cells, "cell"), grid.columns);
    }
  }
  if (grid.rows == 1 && may_fold) {
    const int cells = grid.columns;
    while (grid.rows * grid.rows < cells) ++grid.rows;
    grid.columns = grid.rows;
    if (grid.rows * grid.rows != cells) {
      return fail("bad-grid",
                  "{} cells make no square: join the rows with /, and write the Qu face as Q or Qu "
                  "and any other of several letters like [Th]",
                  cells);
    }
  }
  if (grid.rows > kMaxSide || grid.columns > kMaxSide)
    return fail("bad-grid", "a grid is at most {0}x{0}, not {1}x{2}", kMaxSide, grid.rows,
                grid.columns);
  return grid;
}

Result<> add_long_face(Grid& grid, std::span<const Mark> face, const Alphabet& alphabet) {
  Word letters(face.size());
  std::ranges::transform(face, letters.begin(), &Mark::letter);
  const std::string place = fmt::format("row {}, cell {}", (grid.cells.size() / grid.columns) + 1,
                                        (grid.cells.size() % grid.columns) + 1);
  if (std::ranges::count(letters, kBlocked) > 0)
    return fail("bad-grid", "{}: a blocked cell is one # with nothing else in it", place);
  if (letters.size() > kMaxFaceLetters) {
    return fail("bad-grid", "{}: a face has at most {} letters, unlike {}", place, kMaxFaceLetters,
                text::quote(alphabet.spell(letters)));
  }
  grid.add_face(letters, alphabet);
  return {};
}

Result<Grid> grid_of(std::span<const Mark> marks, std::string_view text, const Alphabet& alphabet) {
  Result<Grid> grid = shape_of(marks, text.find('/') == std::string_view::npos);
  while (grid && !marks.empty()) {
    const std::span<const Mark> face = take_until(marks, Gap::kNothing);
    if (face.size() > 1) {
      WH_TRY(add_long_face(*grid, face, alphabet));
    } else {
      grid->cells.push_back(face.front().letter);
    }
  }
  if (grid && !grid->tails.empty()) grid->tails.resize(grid->cells.size());
  return grid;
}

bool has_row_ends(std::string_view text) { return std::ranges::any_of(text, is_row_separator); }

// Each letter is a cell. Spaces and commas part the rows where nothing else does.
Result<Grid> read_by_letter(const Marks& marks, std::string_view text, const Alphabet& alphabet) {
  if (has_row_ends(text) || !has_gap(marks, Gap::kSpace) || !has_gap(marks, Gap::kNothing))
    return grid_of(marks, text, alphabet);
  Marks in_rows = marks;
  for (Mark& mark : in_rows) mark.gap = mark.gap == Gap::kSpace ? Gap::kRowEnd : mark.gap;
  return grid_of(in_rows, text, alphabet);
}

// Spaces and commas part the cells, in each row that has any.
Result<Grid> read_by_separator(Marks marks, std::string_view text, const Alphabet& alphabet) {
  for (std::span<Mark> rest = marks; !rest.empty();) {
    const std::span<Mark> row = take_until(rest, Gap::kRowEnd);
    if (!has_gap(row, Gap::kSpace)) continue;
    for (Mark& mark : row) mark.gap = mark.gap == Gap::kNothing ? Gap::kSameFace : mark.gap;
  }
  return grid_of(marks, text, alphabet);
}

// "PERS LATG SINE TER" is four rows with a letter missing, not four faces.
bool may_be_faces(std::span<const Mark> marks, std::string_view text) {
  if (!has_gap(marks, Gap::kSpace)) return false;
  int short_lead = 0;
  while (!marks.empty()) short_lead += take_until(marks, Gap::kSpace).size() <= 2 ? 1 : -1;
  return short_lead >= 0 || has_row_ends(text);
}

}  // namespace

Result<Grid> parse_grid(std::string_view text, const Alphabet& alphabet) {
  text = text::trim(text);
  const Marks marks = WH_TRY(read_marks(text, alphabet));
  Result<Grid> by_letter = read_by_letter(marks, text, alphabet);
  // Release 0.1.0 read every grid by letter, and none with a blocked cell. Those must not change.
  if (!may_be_faces(marks, text) ||
      (by_letter && std::ranges::count(by_letter->cells, kBlocked) == 0))
    return by_letter;
  const Result<Grid> by_separator = read_by_separator(marks, text, alphabet);
  return by_separator || !by_letter ? by_separator : by_letter;
}

std::optional<Grid> other_reading(std::string_view text, const Alphabet& alphabet) {
  text = text::trim(text);
  const Result<Marks> marks = read_marks(text, alphabet);
  if (!marks || !may_be_faces(*marks, text)) return {};
  const Result<Grid> other = read_by_separator(*marks, text, alphabet);
  if (!other || *other == parse_grid(text, alphabet).value_or(*other)) return {};
  return *other;
}

}  // namespace wordhall::boggle
