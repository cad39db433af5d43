#pragma once

#include <variant>

#include "engine/base/inline_vector.hpp"
#include "engine/crossword/square.hpp"
#include "engine/tiles/rack.hpp"

namespace wordhall {

using TileRun = InlineVector<Tile, kMaxBoardSize>;

// A word as a player writes it. The board decides which of its tiles are new, so one that is
// already there may be spelled out or left empty.
struct Placement {
  Coordinate at;
  TileRun tiles;
  bool operator==(const Placement&) const = default;
  std::strong_ordering operator<=>(const Placement&) const = default;
};

struct Exchange {
  Rack tiles;
  bool operator==(const Exchange&) const = default;
  std::strong_ordering operator<=>(const Exchange&) const = default;
};

struct Pass {
  auto operator<=>(const Pass&) const = default;
};

using Move = std::variant<Placement, Exchange, Pass>;

// A placement fitted to a board: the whole word, and which of its tiles are new.
struct Play {
  Placement word;
  std::uint32_t fresh = 0;  // Bit i is set if tile i is new.

  [[nodiscard]] SetBits<std::uint32_t> fresh_positions() const { return SetBits(fresh); }
  [[nodiscard]] Rack tiles_used() const {
    Rack used;
    for (const int position : fresh_positions()) used.add(word.tiles[position].face());
    return used;
  }
  bool operator==(const Play&) const = default;
};

}  // namespace wordhall
