#pragma once

#include <atomic>

#include "bots/search/deadline.hpp"
#include "engine/crossword/position.hpp"
#include "engine/formats/cgp.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {

inline Deadline no_time() {
  return Deadline([] { return 1.0; });
}

inline Deadline no_limit() {
  return Deadline([] { return 0.0; });
}

// Passes after it has been looked at so often, so that on one thread a search repeats exactly.
inline Deadline after_looks(int looks) {
  return Deadline([looks, seen = std::make_shared<std::atomic<int>>()] {
    return static_cast<double>((*seen)++) / looks;
  });
}

inline View view_of(std::string_view cgp, const Rules& rules = classic()) {
  return movers_view(rules, must(parse_cgp(cgp, rules)));
}

}  // namespace wordhall::test
