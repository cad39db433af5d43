#include "engine/competition/standings.hpp"

#include <algorithm>

namespace wordhall::competition {

std::vector<Placing> placings(std::span<const Merit> merits) {
  std::vector<Placing> order(merits.size());
  for (int player = 0; Placing & placing : order) placing.player = player++;
  const auto merit_of = [&](const Placing& placing) { return merits[placing.player]; };
  std::ranges::stable_sort(order, std::greater(), merit_of);
  for (int place = 0; place < std::ssize(order); ++place) {
    const bool is_level = place > 0 && merit_of(order[place]) == merit_of(order[place - 1]);
    order[place].rank = is_level ? order[place - 1].rank : place + 1;
  }
  return order;
}

}  // namespace wordhall::competition
