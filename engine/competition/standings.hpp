#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace wordhall::competition {

// What players are ranked by. A win is two half points, and a tie one.
struct Merit {
  std::int64_t half_points = 0;
  std::int64_t spread = 0;

  auto operator<=>(const Merit&) const = default;
};

struct Placing {
  int player = 0;  // A position among the merits.
  int rank = 0;    // From 1, and shared by those who are level.
};

// Best first. Those who are level keep their order.
std::vector<Placing> placings(std::span<const Merit> merits);

}  // namespace wordhall::competition
