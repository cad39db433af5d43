#include "engine/formats/equipment_text.hpp"

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/crossword/square.hpp"
#include "engine/formats/cells.hpp"
#include "engine/formats/list_fields.hpp"

namespace wordhall {
namespace {

using Cells = std::vector<std::string_view>;

tl::unexpected<Error> not_a_tile_set(std::string_view why) {
  return fail(
      "bad-tiles",
      "{}. A tile set is JSON (docs/rules.md), an alphabet of Quackle or MAGPIE, or a table; "
      "for example, the line letter,count,points and then lines such as A,9,1 and ?,2,0",
      why);
}

// Where a row has each thing.
struct TileColumns {
  std::size_t letter = 0;
  std::size_t count = 0;
  std::size_t points = 0;
  std::size_t vowel = SIZE_MAX;
  std::size_t lower = SIZE_MAX;
};

std::optional<TileColumns> columns_named_in(const Cells& header) {
  const auto named = [&](std::initializer_list<std::string_view> names) -> std::size_t {
    return std::ranges::find_if(header,
                                [&](std::string_view cell) {
                                  return std::ranges::count(names, text::lower(cell)) > 0;
                                }) -
           header.begin();
  };
  const TileColumns columns{.letter = named({"letter", "tile"}),
                            .count = named({"count", "quantity", "number"}),
                            .points = named({"points", "score", "value"}),
                            .vowel = named({"vowel"})};
  if (std::max({columns.letter, columns.count, columns.points}) == header.size()) return {};
  return columns;
}

// The blank is worth nothing, so its row tells whether the count or the points come first.
std::optional<bool> counts_come_first(const Cells& row) {
  if (row.size() < 3 || (row[0] != "?" && text::lower(row[0]) != "blank")) return {};
  const std::size_t first = text::to_int(row[1]) ? 1 : 2;
  if (first + 1 >= row.size() || row[first] == row[first + 1]) return row[0] == "?";
  return row[first] != "0";
}

TileColumns columns_of(const Cells& row, bool counts_first) {
  const std::size_t first = row.size() > 1 && text::to_int(row[1]) ? 1 : 2;
  return {.count = counts_first ? first : first + 1,
          .points = counts_first ? first + 1 : first,
          .vowel = first + 2,
          .lower = first == 2 ? 1 : SIZE_MAX};
}

Result<> add_tile_row(const Cells& row, const TileColumns& columns, Json& set) {
  const auto cell = [&](std::size_t column) { return column < row.size() ? row[column] : ""; };
  const auto count = text::to_int(cell(columns.count));
  const auto points = text::to_int(cell(columns.points));
  if (!count || !points) return not_a_tile_set("a tile needs its count and points");
  std::string letter(cell(columns.letter));
  if (letter == "?" || text::lower(letter) == "blank") {
    set["blanks"] = *count;
    return {};
  }
  std::erase_if(letter, [](char c) { return c == '[' || c == ']' || c == '|'; });
  const std::string vowel = text::lower(cell(columns.vowel));
  Json tile = {{"letter", letter},
               {"count", *count},
               {"points", *points},
               {"vowel", vowel == "1" || vowel == "yes" || vowel == "true"}};
  // Scripts without case have other signs there.
  if (const std::u32string lower = text::characters(cell(columns.lower));
      lower.size() == 1 && text::is_lower(lower[0]) && text::characters(letter).size() == 1)
    tile["lower"] = cell(columns.lower);
  set["tiles"].push_back(std::move(tile));
  return {};
}

}  // namespace

Result<Json> tile_set_from_table(std::string_view text, std::string_view name) {
  std::vector<std::pair<std::size_t, Cells>> rows;
  std::optional<TileColumns> named;
  std::optional<bool> counts_first;
  for (list::Lines lines(text); const auto line = lines.next();) {
    const Cells cells = cells_of(line->text, separator_in(line->text));
    const bool is_title = rows.empty() && std::ranges::none_of(cells, [](auto cell) {
                            return text::to_int(cell).has_value();
                          });
    if (is_title && !named) named = columns_named_in(cells);
    if (!counts_first) counts_first = counts_come_first(cells);
    if (!is_title) rows.emplace_back(line->number, cells);
  }
  if (rows.empty()) return not_a_tile_set("it lists no tiles");
  if (!named && !counts_first)
    return not_a_tile_set("nothing says which number is a count, and which is points");
  Json set = {{"name", name}, {"tiles", Json::array()}};
  for (const auto& [number, row] : rows) {
    const TileColumns columns = named ? *named : columns_of(row, counts_first.value_or(true));
    WH_TRY(located(fmt::format("line {}", number), add_tile_row(row, columns, set)));
  }
  return set;
}

Result<Json> board_from_layout(std::string_view text, std::string_view name) {
  constexpr std::string_view kTheirs = " '\"^-=~#";
  constexpr std::string_view kOurs = ".dtqDTQ#";
  const auto refuse = [](int line) {
    return fail("bad-board",
                "line {}: a board is JSON (docs/rules.md), for example "
                "{{\"rows\":[\"T.d\",\".D.\",\"d.T\"]}}, "
                "or one of MAGPIE's layouts",
                line);
  };
  const Cells start = cells_of(text::take_line(text), ',');
  const int row = text::to_int(start[0]).value_or(-1);
  const int column = text::to_int(start.back()).value_or(-1);
  if (start.size() != 2 || std::min(row, column) < 0 || std::max(row, column) >= kMaxBoardSize)
    return refuse(1);
  std::vector<std::string> rows;
  std::size_t width = 0;
  while (!text.empty()) {
    std::string& signs = rows.emplace_back(text::take_line(text));
    if (signs.find_first_not_of(kTheirs) != std::string::npos)
      return refuse(static_cast<int>(rows.size()) + 1);
    for (char& sign : signs) sign = kOurs[kTheirs.find(sign)];
    width = std::max(width, signs.size());
  }
  while (rows.size() > width && rows.back().empty()) rows.pop_back();
  // Editors trim the spaces that stand for plain squares.
  for (std::string& signs : rows) signs.resize(width, '.');
  return Json{{"name", name}, {"start", to_string(Square(row, column))}, {"rows", rows}};
}

}  // namespace wordhall
