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
  std::vector<Move> pinned;  // Some of them, to be tried for as long as the best is.
  bool is_thorough = false;  // See `Thinker::Task`.
  bool is_ranked_by_net = false;
  std::optional<int> plies;
  Rack shown;  // By the player before.
  std::deque<TrialRunner>& runners;
  Deadline deadline;
  std::function<void(std::vector<Appraisal>)> on_progress;  // It may be empty.

  [[nodiscard]] bool pins(const Move& move) const { return std::ranges::count(pinned, move) > 0; }
};

}  // namespace wordhall
