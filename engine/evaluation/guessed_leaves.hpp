#pragma once

#include <array>
#include <memory>

#include "engine/movegen/leaves.hpp"

namespace wordhall {

// Rules of thumb from a tile set's counts and points, for when nothing has been trained: a value
// for each tile and repeat, and one for the vowel balance.
class GuessedLeaves final : public Leaves {
 public:
  explicit GuessedLeaves(const TileSet& tiles);

  void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const override;

  [[nodiscard]] Equity worth_of(const SubsetStep& step) const {
    return copies_[index(step.added)][step.earlier_copies];
  }

 private:
  std::array<std::array<Equity, kLargestRack>, kMaxLetters + 1> copies_{};
  std::array<std::array<Equity, kLargestRack + 1>, kLargestRack + 1> balance_{};
  LetterSet vowels_;
};

// Values that were trained with fewer copies of some tiles, or with a smaller rack. Only the
// further tiles are guessed.
class StretchedLeaves final : public Leaves {
 public:
  StretchedLeaves(std::shared_ptr<const Leaves> trained, const TileCounts& trained_with,
                  const TileSet& tiles, int longest = kLargestRack)
      : trained_(std::move(trained)),
        trained_with_(trained_with),
        guessed_(tiles),
        longest_(longest) {}

  void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const override;

 private:
  std::shared_ptr<const Leaves> trained_;
  TileCounts trained_with_;
  GuessedLeaves guessed_;
  int longest_;  // Of the trained leaves.
};

}  // namespace wordhall
