#pragma once

#include <deque>

#include "bots/search/deadline.hpp"
#include "bots/search/trial.hpp"

namespace wordhall {

// The moves that a search is to choose among, and its means.
struct SearchRequest {
  const Rules& rules;
  const View& view;
  std::vector<PositionalEvaluator::Ranked> moves;  // The static favourite first.
  std::optional<Move> pinned;  // One of them, to be tried for as long as the best is.
  std::size_t fewest = 1;      // To keep trying. If only one is left, the search ends.
  std::deque<TrialRunner>& runners;
  Deadline deadline;
};

}  // namespace wordhall
