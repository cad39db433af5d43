#include "cli/display/columns.hpp"

namespace wordhall::cli {

std::vector<int> column_widths(const Cells& cells) {
  std::vector<int> widths(cells.front().size());
  for (const auto& row : cells) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], text::width(row[i]));
  }
  return widths;
}

std::string aligned(const Cells& cells) {
  const std::vector<int> widths = column_widths(cells);
  std::string page;
  for (const auto& row : cells) {
    page += pad(row[0], widths[0]);
    for (std::size_t i = 1; i < row.size(); ++i)
      page += std::string(widths[i] + 2 - text::width(row[i]), ' ') + row[i];
    page += '\n';
  }
  return page;
}

}  // namespace wordhall::cli
