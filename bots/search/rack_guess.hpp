#pragma once

#include <optional>

#include "bots/evaluation/static_evaluator.hpp"
#include "bots/search/deadline.hpp"
#include "engine/base/quick_random.hpp"

namespace wordhall {

// What everyone saw of the move just before.
struct LastMove {
  std::optional<Play> play;
  int score = 0;
  int exchanged = 0;
  int kept = 0;  // Tiles.
};

// What the last player probably kept: the leaves with which their move was the best, or nearly.
class RackGuess {
 public:
  RackGuess() = default;
  RackGuess(const Rules& rules, const Leaves& leaves, StaticEvaluator& evaluator, const View& view,
            const LastMove& last, const Deadline& deadline, QuickRandom random);

  // Empty if it is as well to deal them tiles at random.
  [[nodiscard]] Rack sample(QuickRandom& random) const;

 private:
  std::vector<Rack> leaves_;
  std::vector<double> running_weight_;
  double trust_ = 0;
};

}  // namespace wordhall
