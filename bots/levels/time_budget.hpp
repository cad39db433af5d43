#pragma once

#include <algorithm>
#include <optional>

#include "bots/search/deadline.hpp"
#include "engine/crossword/view.hpp"

namespace wordhall {

// How long to think about a move. `wished` is the user's time a move, and `left` is on the clock.
inline Seconds thinking_time(const Rules& rules, const PublicState& table,
                             std::optional<Seconds> wished, std::optional<Seconds> left) {
  constexpr Seconds kUntimed{1};
  constexpr Seconds kLongest{10};   // People are waiting.
  constexpr Seconds kReserve{0.5};  // For the network, and for a computer that stalls.
  if (!left || rules.table.clock == ClockKind::kNone) return wished.value_or(kUntimed);
  const Seconds usable = std::max(*left - kReserve, Seconds(0));
  Seconds share = usable / 2;
  if (rules.table.clock == ClockKind::kGame) {
    // A turn uses four or five tiles, and the endgame adds a few turns.
    const double turns = (table.bag_size / 4.0 / table.active_seats().size()) + 4;
    share = std::min(share, (usable / turns) + Seconds(rules.table.increment_seconds * 0.8));
  }
  return std::min(share, wished.value_or(kLongest));
}

}  // namespace wordhall
