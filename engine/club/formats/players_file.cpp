#include <cmath>
#include <set>

#include "engine/club/formats/exchange.hpp"
#include "engine/club/names.hpp"
#include "engine/formats/cells.hpp"

namespace wordhall::club {
namespace {

enum class Column : std::uint8_t {
  kOther,
  kName,
  kFirstName,
  kLastName,
  kRating,
  kDivision,
  kOnline
};

constexpr std::array<std::pair<Column, std::string_view>, 6> kHeadings = {
    {{Column::kName,
      "name names player players playername fullname member members entrant "
      "entrants nom joueur joueurs spieler nombre jugador"},
     {Column::kFirstName, "first firstname givenname forename prenom vorname"},
     {Column::kLastName, "last lastname surname familyname nachname apellido apellidos"},
     {Column::kRating,
      "rtg rate elo glicko naspa wespa "
      "nasparating wesparating clubrating currentrating cote wertung"},
     {Column::kDivision, "division div section group class groupe gruppe serie grupo"},
     {Column::kOnline, "online remote"}}};

struct Row {
  int line = 0;
  std::string_view text;
  std::vector<std::string> cells;
  bool follows_gap = false;
};

using Rows = std::vector<Row>;
using Columns = std::vector<Column>;

Column column_headed(std::string_view heading) {
  std::string key = text::lower(text::without_accents(heading));
  // "Player 1" is somebody.
  std::erase_if(key, [](char sign) { return std::isalnum(static_cast<unsigned char>(sign)) == 0; });
  if (key.starts_with("rating")) return Column::kRating;
  for (const auto& [column, names] : kHeadings) {
    if (std::ranges::count(text::tokens(names), key) > 0) return column;
  }
  return Column::kOther;
}

// Empty unless the row is a heading.
Columns headings_in(const Row& row) {
  if (std::ranges::any_of(row.cells,
                          [](std::string_view cell) { return text::to_int(cell) >= 100; }))
    return {};
  Columns columns(row.cells.size());
  std::ranges::transform(row.cells, columns.begin(), column_headed);
  const auto has = [&](Column column) { return std::ranges::count(columns, column) > 0; };
  if (has(Column::kName) || has(Column::kLastName) || has(Column::kFirstName)) return columns;
  if (!has(Column::kRating) && !has(Column::kDivision)) return {};
  const auto other = std::ranges::find(columns, Column::kOther);
  if (other == columns.end()) return {};
  *other = Column::kName;
  return columns;
}

// Zero for a player who has none.
std::optional<int> rating_in(std::string cell) {
  cell = text::lower(cell);
  if (cell.empty() ||
      std::ranges::count(text::tokens("- – ? unrated unr nr new none n/a"), cell) > 0)
    return 0;
  // A separator of thousands, in any country's way.
  if (cell.size() >= 5 && std::string_view(",. '").find(cell[1]) != std::string_view::npos)
    cell.erase(1, 1);
  std::ranges::replace(cell, ',', '.');
  const std::optional<double> number = text::to_number(cell);
  if (!number || *number < 0 || *number > kMaxScore) return {};
  return static_cast<int>(std::lround(*number));
}

// Undoes a spreadsheet's doubled quotes, and its mark for text.
std::string plain_cell(std::string_view cell) {
  if (cell.size() > 1 && cell[0] == '\'' &&
      std::string_view("=+-@").find(cell[1]) != std::string_view::npos)
    cell.remove_prefix(1);
  std::string plain(cell);
  for (auto at = plain.find("\"\""); at != std::string::npos; at = plain.find("\"\"", at + 1))
    plain.erase(at, 1);
  return plain;
}

std::vector<std::string> cells_in(std::string_view line, char separator) {
  std::vector<std::string> cells;
  for (const std::string_view cell : wordhall::cells_of(line, separator == ' ' ? '\t' : separator))
    cells.push_back(plain_cell(cell));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

Rows rows_of(std::string_view text) {
  Rows rows;
  std::map<char, int> separators = {{' ', 0}};
  for (int line = 1, last = 0; !text.empty() && rows.size() <= 2UL * kMaxEntrants; ++line) {
    const std::string_view written = text::take_line(text);
    const std::string_view bare = text::trim(written);
    if (bare.find_first_not_of(",;\t ") == std::string_view::npos) continue;
    if (bare.starts_with('#') && headings_in({.cells = cells_in(bare, separator_in(bare))}).empty())
      continue;
    if (text::lower(bare).starts_with("sep=")) continue;
    rows.push_back(
        {.line = line, .text = written, .follows_gap = std::exchange(last, line) + 1 < line});
    if (separator_in(bare) != ' ') ++separators[separator_in(bare)];
  }
  const char separator = std::ranges::max_element(separators, {}, [](const auto& entry) {
                           return entry.second;
                         })->first;
  for (Row& row : rows) row.cells = cells_in(row.text, separator);
  std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
  return rows;
}

// A lone cell above a table or a gap.
bool has_title(const Rows& rows) {
  if (rows.size() < 3 || rows[0].cells.size() > 1) return false;
  const std::span rest = std::span(rows).subspan(1);
  const auto has_rating = [](const Row& row) {
    return std::ranges::any_of(row.cells,
                               [](const std::string& cell) { return rating_in(cell) > 0; });
  };
  return rows[0].cells[0].ends_with(':') || std::ranges::all_of(rest, has_rating) ||
         (rest[0].follows_gap && std::ranges::none_of(rest.subspan(1), &Row::follows_gap));
}

// With no headings, a column is known by what it holds. Further words belong to the name, as in
// "Lee, Ann".
Columns guess_columns(const Rows& rows) {
  Columns columns;
  const auto has = [&](Column column) { return std::ranges::count(columns, column) > 0; };
  for (std::size_t at = 0;; ++at) {
    std::vector<std::string> cells;
    for (const Row& row : rows) {
      if (at < row.cells.size()) cells.push_back(row.cells[at]);
    }
    if (cells.empty()) return columns;
    const auto is_rating = [](const std::string& cell) { return rating_in(cell).has_value(); };
    const auto is_short = [](const std::string& cell) { return text::characters(cell).size() < 2; };
    if (2 * std::ranges::count_if(cells, is_rating) > std::ssize(cells) && !has(Column::kRating)) {
      columns.push_back(has(Column::kName) ? Column::kRating : Column::kOther);
    } else if (has(Column::kName) &&
               (has(Column::kRating) || std::ranges::all_of(cells, is_short))) {
      columns.push_back(has(Column::kDivision) ? Column::kOther : Column::kDivision);
    } else {
      columns.push_back(Column::kName);
    }
  }
}

// "Ann Lee 1500", if most lines are like it. "Player 12" is a name.
void split_off_ratings(Rows& rows) {
  Rows split = rows;
  std::set<std::vector<std::string>> names;
  for (Row& row : split) {
    const std::string last = row.cells.back();
    const std::size_t space = last.rfind(' ');
    if (space == std::string::npos || last[space + 1] == '0' ||
        text::to_int(last.substr(space + 1)) < 300)
      continue;
    row.cells.back().resize(space);
    if (!names.insert(row.cells).second) return;
    row.cells.push_back(last.substr(space + 1));
  }
  if (2 * names.size() > rows.size()) rows = std::move(split);
}

Result<Player> player_in(const Row& row, const Columns& columns) {
  std::map<Column, std::string> cells;
  for (std::size_t at = 0; at < std::min(row.cells.size(), columns.size()); ++at) {
    std::string& cell = cells[columns[at]];
    if (cell.empty()) {
      cell = row.cells[at];
    } else if (columns[at] == Column::kName) {
      cell += ", " + row.cells[at];
    }
  }
  if (row.cells.size() > columns.size())
    return fail("", "it has more cells than the headings; put a name with a comma in quotes");
  const std::optional<int> rating = rating_in(cells[Column::kRating]);
  if (!rating)
    return fail("", "{} is not a rating; give a number, or leave it empty",
                text::quote(cells[Column::kRating]));
  const bool is_whole = cells[Column::kLastName].empty() || cells[Column::kFirstName].empty();
  const std::string name =
      fmt::format("{} {} {}", cells[Column::kFirstName], is_whole ? cells[Column::kName] : "",
                  cells[Column::kLastName]);
  return Player{.name = WH_TRY(check_name(text::trim(name))),
                .division = cells[Column::kDivision],
                .rating = *rating,
                .online = std::ranges::count(text::tokens("yes y true x 1 online"),
                                             text::lower(cells[Column::kOnline])) > 0};
}

// Takes away all that comes before the first player.
Columns take_headings(Rows& rows, Remarks& remarks) {
  constexpr std::size_t kLatestHeading = 5;
  for (std::size_t at = std::min(rows.size(), kLatestHeading); at-- > 0;) {
    Columns columns = headings_in(rows[at]);
    if (columns.empty() || (columns.size() == 1 && at > 1)) continue;
    rows.erase(rows.begin(), rows.begin() + static_cast<int>(at) + 1);
    if (columns.size() > 1) return columns;
    split_off_ratings(rows);
    return guess_columns(rows);
  }
  if (has_title(rows)) {
    remarks.push_back(fmt::format("line {}, {}, is taken for a title", rows[0].line,
                                  text::quote(rows[0].cells[0])));
    rows.erase(rows.begin());
  }
  split_off_ratings(rows);
  return guess_columns(rows);
}

}  // namespace

Result<std::vector<Player>> read_players(std::string_view text, Remarks& remarks) {
  if (text.find('\0') != std::string_view::npos)
    return fail("bad-players", "it is not text; save the spreadsheet as CSV");
  Rows rows = rows_of(text);
  const Columns columns = take_headings(rows, remarks);
  const auto is_total = [](std::string_view cell) {
    return std::ranges::count(text::tokens("total totals total:"), text::lower(cell)) > 0;
  };
  if (!rows.empty() && std::ranges::any_of(rows.back().cells, is_total)) rows.pop_back();
  std::vector<Player> players;
  std::map<std::string, int> lines;
  for (const Row& row : rows) {
    const Player& player = players.emplace_back(WH_TRY(
        coded("bad-players", located(fmt::format("line {}", row.line), player_in(row, columns)))));
    const auto [earlier, is_new] = lines.emplace(text::comparison_key(player.name), row.line);
    if (!is_new)
      return fail("repeated-name", "lines {} and {} both have {}; add to one name", earlier->second,
                  row.line, player.name);
  }
  if (players.empty()) return fail("bad-players", "it has no names");
  return players;
}

}  // namespace wordhall::club
