#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/ranges.h>

#include "engine/base/result.hpp"
#include "engine/base/text.hpp"

namespace wordhall {

// The names of an enumeration's values, in their order.
template <class Enum, std::size_t Count>
struct Choices {
  std::array<std::string_view, Count> names;

  [[nodiscard]] constexpr std::string_view name(Enum value) const {
    return names[static_cast<std::size_t>(value)];
  }

  // In any case. `what` names the setting, for the error.
  [[nodiscard]] Result<Enum> parse(std::string_view what, std::string_view given) const {
    const auto found = std::ranges::find(names, text::lower(given));
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    return fail("bad-field", "{} cannot be {}; the choices are {}", what, text::quote(given),
                fmt::join(names, ", "));
  }
};

}  // namespace wordhall
