#pragma once

#include <span>

#include "engine/movegen/equity.hpp"
#include "engine/tiles/tile_set.hpp"

namespace wordhall {

inline constexpr int kMaxSubsets = 1 << kLargestRack;

// A subset of a rack: an earlier subset and one more tile, which sorts after all of that one's.
struct SubsetStep {
  std::uint8_t parent = 0;
  Letter added = kBlank;
  std::uint8_t earlier_copies = 0;
};

// What the tiles kept after a move are worth.
class Leaves {
 public:
  virtual ~Leaves() = default;

  // Values all of a rack's subsets in one call. Entry 0 of both lists is the empty subset.
  virtual void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const = 0;

  [[nodiscard]] virtual Equity value(const Rack& leave) const;
  // The value of the leave with each of these tiles added in turn.
  virtual void value_draws(const Rack& leave, std::span<const Letter> tiles,
                           std::span<Equity> values) const;
};

// Makes equity the score alone.
class NoLeaves final : public Leaves {
 public:
  void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const override;
};

// With the bag empty, going out wins the other racks and every tile kept is a liability.
class EndgameLeaves final : public Leaves {
 public:
  // `spread_per_point`: how far a point left on a rack at the end moves the gap between players.
  EndgameLeaves(const TileSet& tiles, int points_on_other_racks, int spread_per_point)
      : tiles_(tiles), others_(points_on_other_racks), spread_per_point_(spread_per_point) {}

  void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const override;

 private:
  const TileSet& tiles_;
  int others_;
  int spread_per_point_;
};

}  // namespace wordhall
