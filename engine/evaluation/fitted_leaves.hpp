#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/base/json_fwd.hpp"
#include "engine/movegen/leaves.hpp"

namespace wordhall {

// A few hundred weights in place of a table of a million leaves. A leave is worth the sum of one
// for each copy of a tile, one for each pair of different tiles, and one for its vowels and
// consonants.
class FittedLeaves final : public Leaves {
 public:
  static constexpr int kVersion = 1;

  // All the weights are 0.
  explicit FittedLeaves(const TileSet& tiles);
  static Result<FittedLeaves> from_json(const Json& json, const TileSet& tiles);
  [[nodiscard]] Json to_json() const;

  [[nodiscard]] std::span<Equity> weights() { return weights_; }
  // The positions of those that the leave sums, with repeats.
  [[nodiscard]] std::vector<int> terms_of(const Rack& leave) const;

  void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const override;

 private:
  static constexpr int kCopies = 4;  // Further ones count as the last.
  static constexpr int kSide = kLargestRack + 1;

  static int copy_term(Letter tile, int earlier_copies) {
    return (index(tile) * kCopies) + std::min(earlier_copies, kCopies - 1);
  }
  [[nodiscard]] int pair_term(Letter earlier, Letter later) const {
    return first_pair_ + (index(later) * (index(later) - 1) / 2) + index(earlier);
  }
  [[nodiscard]] int balance_term(int vowels, int consonants) const {
    return first_balance_ + (vowels * kSide) + consonants;
  }

  std::vector<std::string> letters_;
  LetterSet vowels_;
  int first_pair_;
  int first_balance_;
  std::vector<Equity> weights_;
};

}  // namespace wordhall
