#pragma once

#include <array>

#include "engine/movegen/leaves.hpp"

namespace wordhall {

// A leave as a sum: a value for each tile and repeat, for some pairs, and for the vowel balance.
class LeaveModel final : public Leaves {
 public:
  // The table in corpus/leaves/ that the tile set names, or else rules of thumb from its counts
  // and points.
  static LeaveModel for_tiles(const TileSet& tiles);

  void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const override;

 private:
  explicit LeaveModel(const TileSet& tiles);
  Result<> read(const Json& table, const Alphabet& alphabet);

  template <class T>
  using ByTile = std::array<T, kMaxLetters + 1>;

  ByTile<std::array<Equity, kMaxRackSize>> copies_{};
  ByTile<ByTile<Equity>> pairs_{};  // [later][earlier]
  ByTile<LetterSet> paired_with_{};
  std::array<std::array<Equity, kMaxRackSize + 1>, kMaxRackSize + 1> balance_{};
  LetterSet vowels_;
};

}  // namespace wordhall
