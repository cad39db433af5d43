#pragma once

#include "engine/crossword/view.hpp"

namespace wordhall {

// Over the best of the others. A lone player's is the score.
inline int lead_of(const PublicState& table, Seat seat) {
  std::optional<int> best;
  for (const Seat other : table.active_seats()) {
    if (other != seat) best = std::max(best.value_or(table[other].score), table[other].score);
  }
  return table[seat].score - best.value_or(0);
}

}  // namespace wordhall
