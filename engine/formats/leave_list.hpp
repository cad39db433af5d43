#pragma once

#include <string_view>
#include <unordered_map>

#include "engine/movegen/leaves.hpp"

namespace wordhall {

// The leave values of a text file, with a line such as "?AB,12.5" for each. A leave that it lacks
// is worth nothing.
class ListedLeaves final : public Leaves {
 public:
  static Result<ListedLeaves> read(std::string_view text, const TileSet& tiles);

  void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const override;

 private:
  std::unordered_map<std::uint64_t, Equity> values_;  // By the tiles, at a byte each.
};

}  // namespace wordhall
