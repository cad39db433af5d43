#pragma once

#include "engine/boggle/grid_search.hpp"

namespace wordhall::cli {

struct GridHunt {
  int rows = 0;
  int columns = 0;
  boggle::Options options;
  double seconds = 0;
  std::size_t threads = 1;
  std::uint64_t seed = 0;
};

// Anneals from one random grid after another, with progress, until the time is up or Ctrl-C.
boggle::ScoredGrid find_best_grid(const Lexicon& lexicon, const GridHunt& hunt);

}  // namespace wordhall::cli
