#pragma once

#include <functional>

#include "engine/base/random.hpp"
#include "engine/boggle/scorer.hpp"

namespace wordhall::boggle {

struct ScoredGrid {
  Grid grid;
  Summary summary;
};

// One run of simulated annealing from a random grid of that shape, which returns the best grid
// that it met. It gives up early once `go_on` is false.
ScoredGrid anneal(Scorer& scorer, const TileSet& letters, int rows, int columns,
                  const Options& options, Random random,
                  const std::function<bool(const ScoredGrid&)>& go_on);

}  // namespace wordhall::boggle
