#pragma once

#include "engine/base/result.hpp"

namespace wordhall::boggle {

// A long word of one letter has more paths than could ever be followed on a grid of that letter.
inline constexpr long kMostPaths = 50'000'000;

inline Result<> check_paths(long followed) {
  if (followed <= kMostPaths) return {};
  return fail("too-many-paths",
              "the dictionary's words have over {} million paths on this grid; use more kinds of "
              "letter, or a list without long runs of one",
              kMostPaths / 1'000'000);
}

}  // namespace wordhall::boggle
