#include "engine/formats/cells.hpp"

#include "engine/base/text.hpp"

namespace wordhall {
namespace {

std::string_view unquoted(std::string_view cell) {
  cell = text::trim(cell);
  const bool quoted = cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"');
  return quoted ? text::trim(cell.substr(1, cell.size() - 2)) : cell;
}

}  // namespace

std::vector<std::string_view> cells_of(std::string_view line, char separator) {
  std::vector<std::string_view> cells;
  if (separator == ' ') {
    for (const std::string_view token : text::tokens(line)) cells.push_back(unquoted(token));
    return cells;
  }
  std::size_t start = 0;
  bool in_quotes = false;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    if (at == line.size() || (line[at] == separator && !in_quotes)) {
      cells.push_back(unquoted(line.substr(start, at - start)));
      start = at + 1;
    } else if (line[at] == '"' && line[line.find_first_not_of(' ', start)] == '"') {
      in_quotes = !in_quotes;
    }
  }
  return cells;
}

char separator_in(std::string_view line) {
  for (const char separator : {'\t', ';', ','}) {
    if (text::trim(line).find(separator) != std::string_view::npos) return separator;
  }
  return ' ';
}

}  // namespace wordhall
