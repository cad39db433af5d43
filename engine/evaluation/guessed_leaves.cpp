#include "engine/evaluation/guessed_leaves.hpp"

namespace wordhall {
namespace {

// A leave is best when the draws to come should bring the rack to about three vowels in seven.
double balance_value(int vowels, int consonants) {
  const double excess = (vowels * 0.58) - (consonants * 0.42);
  const int size = vowels + consonants;
  return (0.25 * size * (size - 1) / 2) - (1.9 * std::max(0.0, (excess * excess) - 0.3));
}

}  // namespace

GuessedLeaves::GuessedLeaves(const TileSet& tiles) : vowels_(tiles.vowels()) {
  const double total = std::max(1, tiles.counts().total());
  for (const Letter tile : tiles.faces()) {
    // Common cheap tiles combine well, and rarer ones are worse to hold twice.
    const double share = 100 * tiles.counts()[tile] / total;
    const double first = std::min(share, 8.0) * 0.35 - std::min(tiles.points(tile), 8) * 0.4 - 0.8;
    const double repeat = share > 10 ? 3.5 : 5.5;
    for (int copy = 0; copy < kLargestRack; ++copy) {
      copies_[index(tile)][copy] =
          Equity::rounded(tile == kBlank ? 24.0 / (1 + copy) : first - (copy * repeat));
    }
  }
  if (vowels_.empty()) return;
  for (int vowels = 0; vowels <= kLargestRack; ++vowels) {
    for (int consonants = 0; consonants <= kLargestRack; ++consonants) {
      balance_[vowels][consonants] = Equity::rounded(balance_value(vowels, consonants));
    }
  }
}

void GuessedLeaves::evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const {
  struct Sum {
    Equity value;
    std::uint8_t vowels = 0;
    std::uint8_t consonants = 0;
  };
  std::array<Sum, kMaxSubsets> sums;
  values[0] = {};
  for (std::size_t i = 1; i < steps.size(); ++i) {
    const Letter tile = steps[i].added;
    Sum sum = sums[steps[i].parent];
    sum.value += worth_of(steps[i]);
    if (tile != kBlank) ++(vowels_.contains(tile) ? sum.vowels : sum.consonants);
    sums[i] = sum;
    values[i] = sum.value + balance_[sum.vowels][sum.consonants];
  }
}

void StretchedLeaves::evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const {
  std::array<SubsetStep, kMaxSubsets> known{};
  std::array<std::uint8_t, kMaxSubsets> known_size{};
  std::array<std::uint8_t, kMaxSubsets> known_part{};
  std::size_t count = 1;
  values[0] = {};
  for (std::size_t i = 1; i < steps.size(); ++i) {
    SubsetStep step = steps[i];
    values[i] = values[step.parent];
    step.parent = known_part[i] = known_part[step.parent];
    if (step.earlier_copies >= trained_with_[step.added] || known_size[step.parent] == longest_) {
      values[i] += guessed_.worth_of(step);
    } else {
      known_part[i] = static_cast<std::uint8_t>(count);
      known_size[count] = static_cast<std::uint8_t>(known_size[step.parent] + 1);
      known[count++] = step;
    }
  }
  std::array<Equity, kMaxSubsets> known_values;
  trained_->evaluate(std::span(known).first(count), std::span(known_values).first(count));
  for (std::size_t i = 1; i < steps.size(); ++i) values[i] += known_values[known_part[i]];
}

}  // namespace wordhall
