#pragma once

#include <optional>

#include "bots/evaluation/static_evaluator.hpp"
#include "bots/search/deadline.hpp"
#include "engine/base/quick_random.hpp"
#include "engine/crossword/clues.hpp"

namespace wordhall {

// What the last player probably kept: the leaves with which their move was the best, or nearly.
class RackGuess {
 public:
  RackGuess() = default;
  RackGuess(const Rules& rules, const Leaves& leaves, StaticEvaluator& evaluator, const View& view,
            const Clues& clues, const Deadline& deadline, QuickRandom random);

  // Only the tiles that they have shown, if it is as well to deal them the others at random.
  [[nodiscard]] Rack sample(QuickRandom& random) const;

 private:
  Rack shown_;
  std::vector<Rack> leaves_;
  std::vector<double> running_weight_;
  double trust_ = 0;
};

}  // namespace wordhall
