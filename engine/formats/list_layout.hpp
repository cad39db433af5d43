#pragma once

#include <string_view>
#include <vector>

#include "engine/base/result.hpp"
#include "engine/formats/list_fields.hpp"

namespace wordhall::list {

// Where in its lines a list has the words.
struct Layout {
  enum class Shape : std::uint8_t {
    kWords,    // A word a line, so a line with a space in it is a phrase.
    kSpaced,   // Fields parted by spaces, or by whatever comes to hand.
    kColumns,  // Fields parted by `separator`.
  };

  Shape shape = Shape::kWords;
  char separator = 0;
  std::size_t column = 0;
  bool every_column = false;
  std::size_t last_heading = 0;  // The number of that line, if the headings are certain.

  // `words` gets those of the line, as written. Returns the first text after them.
  std::string_view pick(std::string_view line, std::vector<std::string_view>& words) const;
};

// `column` is a number from 1, a heading, "all", or empty. In the last case the layout must be
// plain, and otherwise the error shows a line and the flag.
Result<Layout> find_layout(std::string_view text, std::string_view column);

}  // namespace wordhall::list
