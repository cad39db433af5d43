#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/text.hpp"

namespace wordhall::cli {

// Followed by spaces up to that many terminal columns.
inline std::string pad(std::string_view text, int width) {
  return std::string(text).append(std::max(0, width - text::width(text)), ' ');
}

// Rows of equal length, with the heading first.
using Cells = std::vector<std::vector<std::string>>;

std::vector<int> column_widths(const Cells& cells);
std::string aligned(const Cells& cells, const std::function<bool(std::size_t)>& is_set_right);
// The first column is set to the left, and the others to the right.
std::string aligned(const Cells& cells);

}  // namespace wordhall::cli
