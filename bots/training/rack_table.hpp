#pragma once

#include <vector>

#include "engine/tiles/tile_set.hpp"

namespace wordhall::training {

// Numbers the racks of each size from 0, in the combinatorial number system.
class RackNumbers {
 public:
  constexpr RackNumbers() {
    for (int tile = 0; tile <= kMaxLetters + 1; ++tile) {
      for (int slot = 0; slot < kLargestRack; ++slot) {
        const std::size_t shorter = slot == 0 ? 1 : steps_[slot - 1][tile];
        steps_[slot][tile] = tile == 0 ? 0 : steps_[slot][tile - 1] + shorter;
      }
    }
  }

  // What that tile adds to the number, at that place in a sorted rack.
  [[nodiscard]] constexpr std::size_t step(int slot, int tile) const { return steps_[slot][tile]; }

  // Of the rack, or of the rack without the tile at `skipped`.
  [[nodiscard]] std::size_t of(const Rack& rack, int skipped = -1) const {
    std::size_t number = 0;
    for (int slot = 0, i = 0; i < rack.size(); ++i) {
      if (i != skipped) number += steps_[slot++][index(rack.begin()[i])];
    }
    return number;
  }

 private:
  std::array<std::array<std::size_t, kMaxLetters + 2>, kLargestRack> steps_{};
};

inline constexpr RackNumbers kRackNumbers;

// An entry for every rack of up to `longest` tiles.
template <class T>
class RackTable {
 public:
  RackTable(const TileSet& tiles, int longest) : by_size_(longest + 1) {
    by_size_[0].resize(1);
    for (int size = 1; size <= longest; ++size)
      by_size_[size].resize(kRackNumbers.step(size - 1, tiles.alphabet().size() + 1));
  }

  T& at(int size, std::size_t number) { return by_size_[size][number]; }
  [[nodiscard]] const T& at(int size, std::size_t number) const { return by_size_[size][number]; }
  T& operator[](const Rack& rack) { return at(rack.size(), kRackNumbers.of(rack)); }
  const T& operator[](const Rack& rack) const { return at(rack.size(), kRackNumbers.of(rack)); }

 private:
  std::vector<std::vector<T>> by_size_;
};

// Visits each rack of that size that the tiles allow, and that begins with `start`.
template <class Visit>
void for_each_rack(const TileSet& tiles, int size, Visit visit, const Rack& start = {}) {
  if (start.size() == size) {
    visit(start);
    return;
  }
  const Letter last = start.empty() ? kBlank : *std::prev(start.end());
  for (const Letter tile : tiles.faces() & LetterSet::from(last)) {
    if ((tile == last ? start.count(tile) : 0) >= tiles.counts()[tile]) continue;
    Rack longer = start;
    longer.add(tile);
    for_each_rack(tiles, size, visit, longer);
  }
}

}  // namespace wordhall::training
