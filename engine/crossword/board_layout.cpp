#include "engine/crossword/board_layout.hpp"

#include <algorithm>

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall {
namespace {

constexpr int kLayoutVersion = 1;

struct Symbol {
  char character = '.';
  Premium premium;
};

constexpr std::array<Symbol, 8> kSymbols = {{{.character = '.', .premium = {}},
                                             {.character = 'd', .premium = {.letter = 2}},
                                             {.character = 't', .premium = {.letter = 3}},
                                             {.character = 'q', .premium = {.letter = 4}},
                                             {.character = 'D', .premium = {.word = 2}},
                                             {.character = 'T', .premium = {.word = 3}},
                                             {.character = 'Q', .premium = {.word = 4}},
                                             {.character = '#', .premium = {.blocked = true}}}};

template <class Predicate>
std::optional<BoardLayout> find_builtin(Predicate is_wanted) {
  for (const std::string_view name : corpus::names("boards")) {
    const auto layout = BoardLayout::builtin(name);
    if (layout && is_wanted(*layout)) return *layout;
  }
  return {};
}

}  // namespace

Result<BoardLayout> BoardLayout::from_json(const Json& json, UnknownKeys unknown) {
  WH_TRY(json::check_format(json, kLayoutVersion, unknown,
                            {"name", "record_name", "other_names", "start", "rows"}));
  BoardLayout layout;
  layout.name_ = text::printable(WH_TRY(json::string(json, "name", "custom")));
  layout.record_name_ = text::printable(WH_TRY(json::string(json, "record_name", layout.name_)));
  if (json.contains("other_names"))
    layout.other_names_ = WH_TRY(json::strings(json, "other_names"));
  const std::vector<std::string> rows = WH_TRY(json::strings(json, "rows"));
  if (rows.empty() || rows.size() > kMaxBoardSize) {
    return fail("bad-board", "a board has 1 to {} rows, not {}", kMaxBoardSize, rows.size());
  }
  layout.rows_ = static_cast<int>(rows.size());
  for (int row = 0; row < layout.rows_; ++row) WH_TRY(layout.read_row(row, rows[row]));

  const Square centre(layout.rows_ / 2, layout.columns_ / 2);
  const auto start = parse_coordinate(WH_TRY(json::string(json, "start", to_string(centre))));
  if (!start || !layout.contains(start->square) || layout[start->square].blocked) {
    return fail("bad-board", "\"start\" must name an open square, such as {}", to_string(centre));
  }
  layout.start_ = start->square;
  WH_TRY(layout.check_multipliers());
  return layout;
}

Result<> BoardLayout::read_row(int row, std::string text) {
  std::erase(text, ' ');
  if (text.empty() || text.size() > kMaxBoardSize) {
    return fail("bad-board", "row {} must have 1 to {} squares", row + 1, kMaxBoardSize);
  }
  if (row == 0) columns_ = static_cast<int>(text.size());
  if (std::ssize(text) != columns_) {
    return fail("bad-board", "row {} has {} squares, but row 1 has {}", row + 1, text.size(),
                columns_);
  }
  for (int column = 0; column < columns_; ++column) {
    const auto* symbol = std::ranges::find(kSymbols, text[column], &Symbol::character);
    if (symbol == kSymbols.end()) {
      return fail("bad-board",
                  "square {} must be . (plain), d t q (letter premium), D T Q (word premium) or #",
                  to_string(Square(row, column)));
    }
    premiums_[row][column] = symbol->premium;
  }
  return {};
}

Result<> BoardLayout::check_multipliers() const {
  for (int line = 0; line < kMaxBoardSize; ++line) {
    std::int64_t across = 1;
    std::int64_t down = 1;
    for (int i = 0; i < kMaxBoardSize; ++i) {
      across *= premiums_[line][i].word;
      down *= premiums_[i][line].word;
    }
    if (std::max(across, down) > kMaxLineMultiplier) {
      return fail("bad-board", "the word premiums of {} {} multiply to more than {}",
                  across > down ? "row" : "column", line + 1, kMaxLineMultiplier);
    }
  }
  return {};
}

Result<BoardLayout> BoardLayout::builtin(std::string_view name) {
  const auto file = corpus::load("boards", name);
  if (file) return from_json(*file);
  const auto layout = find_builtin([&](const BoardLayout& candidate) {
    return text::lower(candidate.record_name_) == text::lower(name) ||
           std::ranges::count(candidate.other_names_, text::lower(name)) > 0;
  });
  if (!layout) return tl::unexpected(file.error());
  return *layout;
}

Result<BoardLayout> BoardLayout::builtin_of_size(int rows) {
  const auto layout = find_builtin([&](const BoardLayout& other) { return other.rows_ == rows; });
  if (!layout) return fail("bad-board", "no built-in board has {} rows", rows);
  return *layout;
}

Json BoardLayout::to_json() const {
  std::vector<std::string> rows(rows_);
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      rows[row] += std::ranges::find(kSymbols, premiums_[row][column], &Symbol::premium)->character;
    }
  }
  return {{"version", kLayoutVersion},
          {"name", name_},
          {"record_name", record_name_},
          {"start", to_string(start_)},
          {"rows", rows}};
}

}  // namespace wordhall
