#include "engine/evaluation/fitted_leaves.hpp"

#include "engine/base/json.hpp"

namespace wordhall {
namespace {

constexpr int kMillipointsInFileUnit = 10;

}  // namespace

FittedLeaves::FittedLeaves(const TileSet& tiles)
    : vowels_(tiles.vowels()),
      first_pair_(tiles.faces().size() * kCopies),
      first_balance_(first_pair_ + (tiles.faces().size() * (tiles.faces().size() - 1) / 2)),
      weights_(first_balance_ + (kSide * kSide)) {
  for (const Letter letter : tiles.alphabet().letters())
    letters_.push_back(tiles.alphabet().label(letter));
}

Result<FittedLeaves> FittedLeaves::from_json(const Json& json, const TileSet& tiles) {
  constexpr int kLargestWeight = 100'000;
  WH_TRY(json::check_format(json, kVersion, UnknownKeys::kIgnore, {}));
  FittedLeaves leaves(tiles);
  const std::vector<int> weights =
      WH_TRY(json::integers(json, "leave_weights", -kLargestWeight, kLargestWeight));
  if (WH_TRY(json::strings(json, "letters")) != leaves.letters_ ||
      weights.size() != leaves.weights_.size())
    return fail("bad-leaves", "it is for other letters than those of the {} tiles; see --tiles",
                tiles.name());
  for (std::size_t i = 0; i < weights.size(); ++i)
    leaves.weights_[i] = {weights[i] * kMillipointsInFileUnit};
  return leaves;
}

Json FittedLeaves::to_json() const {
  std::vector<long> weights;
  weights.reserve(weights_.size());
  for (const Equity weight : weights_)
    weights.push_back(std::lround(1.0 * weight.millipoints / kMillipointsInFileUnit));
  return {{"version", kVersion}, {"letters", letters_}, {"leave_weights", weights}};
}

std::vector<int> FittedLeaves::terms_of(const Rack& leave) const {
  std::vector<int> terms;
  TileCounts seen;
  LetterSet kinds;
  int vowels = 0;
  for (const Letter tile : leave) {
    for (const Letter earlier : kinds.contains(tile) ? LetterSet() : kinds)
      terms.push_back(pair_term(earlier, tile));
    terms.push_back(copy_term(tile, seen[tile]++));
    kinds.insert(tile);
    vowels += vowels_.contains(tile) ? 1 : 0;
  }
  if (!leave.empty()) terms.push_back(balance_term(vowels, leave.size() - vowels - seen[kBlank]));
  return terms;
}

void FittedLeaves::evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const {
  struct Sum {
    LetterSet kinds;
    Equity value;
    std::uint8_t vowels = 0;
    std::uint8_t consonants = 0;
  };
  std::array<Sum, kMaxSubsets> sums;
  values[0] = {};
  for (std::size_t i = 1; i < steps.size(); ++i) {
    const Letter tile = steps[i].added;
    Sum sum = sums[steps[i].parent];
    sum.value += weights_[copy_term(tile, steps[i].earlier_copies)];
    if (steps[i].earlier_copies == 0) {
      for (const Letter earlier : sum.kinds) sum.value += weights_[pair_term(earlier, tile)];
    }
    sum.kinds.insert(tile);
    if (tile != kBlank) ++(vowels_.contains(tile) ? sum.vowels : sum.consonants);
    sums[i] = sum;
    values[i] = sum.value + weights_[balance_term(sum.vowels, sum.consonants)];
  }
}

}  // namespace wordhall
