#pragma once

#include <array>
#include <span>

#include "engine/lexicon/lexicon.hpp"
#include "engine/movegen/leaves.hpp"
#include "engine/movegen/line.hpp"
#include "engine/movegen/subrack_sieve.hpp"

namespace wordhall {

// An exact count of a rack's lettered tiles: four bits for each of its distinct letters. The bits
// above count letters that the rack lacks, so a sum that includes one matches no subrack.
using Census = std::uint64_t;

// Some of the rack's tiles, to be played together.
struct Subrack {
  Descending points;
  AnagramKey key = 0;  // Without the blanks, like `letters` and `census`.
  LetterSet letters;

  Census census = 0;
  Equity leave;  // Of the tiles that stay behind.
  std::uint8_t size = 0;
  std::uint8_t blanks = 0;
};

// Every distinct choice of tiles from one rack, valued once and grouped by size.
class Subracks {
 public:
  static constexpr int kMostOfOneSize = 70;  // Four tiles out of eight.

  struct Group {
    LetterSet partners;
    Equity best_leave;
    int count = 0;
    std::array<const Subrack*, kMostOfOneSize> storage{};
    std::array<SubrackSieve, 2> sieves;  // The second is for those that the first has no room for.

    [[nodiscard]] std::span<const Subrack* const> members() const {
      return std::span(storage).first(count);
    }
  };

  Subracks(const TileSet& tiles, const Lexicon& lexicon) : tiles_(tiles), lexicon_(lexicon) {}

  void load(const Rack& rack, const Leaves& leaves);

  [[nodiscard]] const Group& of_size(int size) const { return groups_[size]; }
  [[nodiscard]] const Subrack& whole() const { return all_[count_ - 1]; }
  // The letters that some tile of the rack can be.
  [[nodiscard]] LetterSet playable() const {
    return whole().blanks > 0 ? tiles_.alphabet().letters() : whole().letters;
  }
  [[nodiscard]] Census census_of(Letter letter) const { return census_[index(letter)]; }
  [[nodiscard]] Rack tiles_of(const Subrack& subrack) const;

 private:
  void enumerate(const Rack& rack);
  // The values of Span::through with which these tiles may spell a word.
  [[nodiscard]] LetterSet partners_of(const Subrack& subrack) const;

  const TileSet& tiles_;
  const Lexicon& lexicon_;
  // Numbered in mixed radix, so that subracks i and count - 1 - i are each other's leave.
  std::array<Subrack, kMaxSubsets> all_{};
  std::array<SubsetStep, kMaxSubsets> steps_{};
  int count_ = 1;
  std::array<Group, kLargestRack + 1> groups_{};
  std::array<Census, kLetterSlots> census_{};
};

}  // namespace wordhall
