#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace wordhall::competition {

// Wide enough to hold several criteria, each of which outweighs all those after it.
__extension__ using Cost = __int128;

// Each node's partner, in the perfect matching of least cost. `cost` is asked once about each pair,
// the lower first, and gives nothing if they may not meet. There must be such a matching.
std::vector<int> cheapest_matching(int nodes,
                                   const std::function<std::optional<Cost>(int, int)>& cost);

}  // namespace wordhall::competition
