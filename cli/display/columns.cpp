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

std::string aligned(const Cells& cells, const std::function<bool(std::size_t)>& is_set_right) {
  const std::vector<int> widths = column_widths(cells);
  std::string page;
  for (const auto& row : cells) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += is_set_right(i) ? pad("", widths[i] - text::width(row[i])) + row[i] + "  "
                              : pad(row[i], widths[i] + 2);
    }
    page += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return page;
}

std::string aligned(const Cells& cells) {
  return aligned(cells, [](std::size_t column) { return column > 0; });
}

}  // namespace wordhall::cli
