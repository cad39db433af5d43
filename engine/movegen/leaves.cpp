#include "engine/movegen/leaves.hpp"

namespace wordhall {

Equity Leaves::value(const Rack& leave) const {
  assert(leave.size() <= kLargestRack);
  InlineVector<SubsetStep, kLargestRack + 1> steps;
  steps.push_back({});
  TileCounts seen;
  for (const Letter tile : leave) {
    steps.push_back({.parent = static_cast<std::uint8_t>(steps.size() - 1),
                     .added = tile,
                     .earlier_copies = static_cast<std::uint8_t>(seen[tile]++)});
  }
  std::array<Equity, kLargestRack + 1> values{};
  evaluate({steps.begin(), steps.end()}, std::span(values).first(steps.size()));
  return values[leave.size()];
}

void Leaves::value_draws(const Rack& leave, std::span<const Letter> tiles,
                         std::span<Equity> values) const {
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    Rack longer = leave;
    longer.add(tiles[i]);
    values[i] = value(longer);
  }
}

void NoLeaves::evaluate(std::span<const SubsetStep> /*steps*/, std::span<Equity> values) const {
  std::ranges::fill(values, Equity());
}

void EndgameLeaves::evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const {
  // Staying in also gives the opponent another turn.
  constexpr int kCostOfStayingIn = 10;
  values[0] = Equity::of_points(-kCostOfStayingIn);
  for (std::size_t i = 1; i < steps.size(); ++i) {
    values[i] = values[steps[i].parent] -
                Equity::of_points(spread_per_point_ * tiles_.points(steps[i].added));
  }
  values[0] = Equity::of_points(spread_per_point_ * others_);
}

}  // namespace wordhall
