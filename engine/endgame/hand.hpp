#pragma once

#include "engine/base/quick_random.hpp"
#include "engine/movegen/leaves.hpp"

namespace wordhall::endgame {

// Some of a hand's tiles, a bit for each. Of equal tiles the last is played first, so that equal
// racks have equal masks.
using Held = std::uint8_t;

// A rack that can only shrink, with what the search asks about each part of it.
class Hand {
 public:
  struct Part {
    std::uint64_t key = 0;  // Of this part of this hand.
    LetterSet letters;      // Of its lettered tiles.
    int points = 0;
    Held usual = 0;  // The mask that a rack of these tiles has.
    bool has_blank = false;
    std::uint64_t tiles_key = 0;  // The same for these tiles in any hand.
  };

  Hand() = default;
  Hand(const TileSet& tiles, const Rack& rack)
      : whole_(static_cast<Held>((1U << rack.size()) - 1)) {
    std::uint64_t key = 1;
    for (int slot = 0; const Letter tile : rack) {
      slots_[index(tile)] |= static_cast<Held>(1U << slot++);
      key = scrambled(key + index(tile));
    }
    parts_[0].key = key;
    for (unsigned held = 1; held <= whole_; ++held) {
      const Letter tile = rack.begin()[std::countr_zero(held)];
      Part& part = parts_[held] = parts_[held & (held - 1)];
      part.key = scrambled(key + held);
      part.tiles_key += scrambled(index(tile) + 1);
      part.letters |= tile == kBlank ? LetterSet() : LetterSet::of(tile);
      part.has_blank |= tile == kBlank;
      part.points += tiles.points(tile);
      const unsigned free = slots_[index(tile)] & ~part.usual;
      part.usual |= static_cast<Held>(free & -free);
    }
  }

  [[nodiscard]] Held whole() const { return whole_; }
  const Part& operator[](unsigned held) const { return parts_[held]; }
  // The letters that some tile can be.
  [[nodiscard]] LetterSet playable(Held held) const {
    return parts_[held].has_blank ? LetterSet::first(kMaxLetters) : parts_[held].letters;
  }
  // The tile must be held.
  [[nodiscard]] Held without(Held held, Letter tile) const {
    return held ^ std::bit_floor(static_cast<Held>(held & slots_[index(tile)]));
  }

 private:
  std::array<Part, kMaxSubsets> parts_{};
  std::array<Held, kLetterSlots> slots_{};
  Held whole_ = 0;
};

}  // namespace wordhall::endgame
