#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>

#include "engine/base/inline_vector.hpp"
#include "engine/tiles/tile.hpp"

namespace wordhall {

inline constexpr int kUsualRack = 7;
inline constexpr int kLargestRack = 8;

// A handful of tiles in alphabet order, blanks first.
class Rack {
 public:
  // More than any player holds: whoever goes out is given three racks, and a record or a refused
  // move can claim a whole line of tiles.
  static constexpr int kCapacity = 3 * kLargestRack;

  [[nodiscard]] int size() const { return tiles_.size(); }
  [[nodiscard]] bool empty() const { return tiles_.empty(); }
  [[nodiscard]] const Letter* begin() const { return tiles_.begin(); }
  [[nodiscard]] const Letter* end() const { return tiles_.end(); }
  [[nodiscard]] int count(Letter tile) const {
    return static_cast<int>(std::ranges::count(tiles_, tile));
  }
  [[nodiscard]] bool contains(const Rack& other) const {
    return std::ranges::includes(tiles_, other.tiles_);
  }

  void add(Letter tile) {
    tiles_.push_back(tile);
    for (int i = size() - 1; i > 0 && tiles_[i - 1] > tile; --i)
      std::swap(tiles_[i - 1], tiles_[i]);
  }
  void add(const Rack& other) {
    for (const Letter tile : other) add(tile);
  }

  // The tiles that `other` does not match.
  [[nodiscard]] Rack without(const Rack& other) const {
    Rack rest;
    std::ranges::set_difference(tiles_, other.tiles_, std::back_inserter(rest.tiles_));
    return rest;
  }

  bool operator==(const Rack&) const = default;
  std::strong_ordering operator<=>(const Rack&) const = default;

 private:
  InlineVector<Letter, kCapacity> tiles_;
};

// How many there are of each tile: in a set, in the bag, unseen. A shortfall counts below zero.
class TileCounts {
 public:
  int& operator[](Letter tile) { return counts_[index(tile)]; }
  int operator[](Letter tile) const { return counts_[index(tile)]; }
  [[nodiscard]] int total() const { return std::reduce(counts_.begin(), counts_.end()); }

  void add(const Rack& rack) {
    for (const Letter tile : rack) ++(*this)[tile];
  }
  void remove(const Rack& rack) {
    for (const Letter tile : rack) --(*this)[tile];
  }

  bool operator==(const TileCounts&) const = default;

 private:
  std::array<int, kLetterSlots> counts_{};
};

}  // namespace wordhall
