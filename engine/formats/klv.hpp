#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/base/blob.hpp"
#include "engine/movegen/leaves.hpp"

namespace wordhall {

// The leave values of a KLV2 file, read in place. A leave that it lacks is worth nothing.
class KlvLeaves final : public Leaves {
 public:
  static Result<KlvLeaves> open(Blob file, const TileSet& tiles);

  void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const override;
  [[nodiscard]] Equity value(const Rack& leave) const override;
  void value_draws(const Rack& leave, std::span<const Letter> tiles,
                   std::span<Equity> values) const override;

 private:
  class Compiler;

  // The file's graph as a table with a row for each state and a column for each tile, so that
  // adding a tile to a leave is one read. Row 0 is the dead end.
  struct Transition {
    std::uint32_t next_row = 0;
    std::uint32_t keys_before : 31 = 0;  // Among those that share the leave so far.
    std::uint32_t accepts : 1 = 0;
  };

  Blob file_;
  std::span<const float> values_;
  std::vector<Transition> table_;
  std::uint32_t root_row_ = 0;
};

// A KLV2 file of every leave that the tiles allow, up to that size.
std::string write_klv(const TileSet& tiles, int longest,
                      const std::function<float(const Rack&)>& value_of);

}  // namespace wordhall
