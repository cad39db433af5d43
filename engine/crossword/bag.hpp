#pragma once

#include <vector>

#include "engine/base/random.hpp"
#include "engine/tiles/tile_set.hpp"

namespace wordhall {

// The undrawn tiles in a fixed order. An exchange disturbs that order as little as it can, so two
// games with one secret see nearly the same tiles.
class Bag {
 public:
  Bag() = default;
  Bag(const TileSet& set, const Secret& secret) : random_(secret) {
    for (const Letter tile : set.faces()) tiles_.insert(tiles_.end(), set.counts()[tile], tile);
    random_.shuffle(tiles_);
  }
  // For setting up a position: the last tile is drawn first.
  explicit Bag(std::vector<Letter> tiles) : tiles_(std::move(tiles)) {}

  [[nodiscard]] int size() const { return static_cast<int>(tiles_.size()); }
  [[nodiscard]] std::span<const Letter> tiles() const { return tiles_; }

  // What drawing that many would give: fewer if the bag runs out.
  [[nodiscard]] Rack peek(int count) const {
    Rack drawn;
    for (const Letter tile : tiles().last(std::min(count, size()))) drawn.add(tile);
    return drawn;
  }
  Rack draw(int count) {
    const Rack drawn = peek(count);
    tiles_.resize(size() - drawn.size());
    return drawn;
  }
  void put_back(const Rack& rack) {
    for (const Letter tile : rack) tiles_.insert(tiles_.begin() + random_.below(size() + 1), tile);
  }

  bool operator==(const Bag&) const = default;

 private:
  std::vector<Letter> tiles_;
  Random random_;
};

}  // namespace wordhall
