#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "engine/base/text.hpp"

namespace wordhall::cli {

// Followed by spaces up to that many terminal columns.
inline std::string pad(std::string_view text, int width) {
  return std::string(text).append(std::max(0, width - text::width(text)), ' ');
}

}  // namespace wordhall::cli
