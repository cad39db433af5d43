#pragma once

#include <map>
#include <optional>

#include "bots/evaluation/static_evaluator.hpp"
#include "bots/search/deadline.hpp"
#include "engine/base/quick_random.hpp"
#include "engine/crossword/clues.hpp"

namespace wordhall {

// Calls `visit` with each choice of so many of the tiles. Equal tiles count as different ones.
template <class Visit>
void for_each_part(const Rack& tiles, int size, Visit visit) {
  for (std::uint32_t chosen = 0; chosen < 1U << tiles.size(); ++chosen) {
    if (std::popcount(chosen) != size) continue;
    Rack part;
    for (const int i : SetBits(chosen)) part.add(tiles.begin()[i]);
    visit(part);
  }
}

// What the last player probably kept: the leaves with which their move was the best, or nearly.
class RackGuess {
 public:
  RackGuess() = default;
  RackGuess(const Rules& rules, const Leaves& leaves, StaticEvaluator& evaluator, const View& view,
            const Clues& clues, const Deadline& deadline, QuickRandom random);

  // Only the tiles that they have shown, if it is as well to deal them the others at random.
  [[nodiscard]] Rack sample(QuickRandom& random) const;
  // That they hold these beside those shown, against 1 for racks dealt at random.
  [[nodiscard]] double likelihood_of(const Rack& hidden) const;

 private:
  Rack shown_;
  std::map<Rack, double> weights_;
  std::vector<Rack> leaves_;  // The samples.
  std::vector<double> running_weight_;
  double trust_ = 0;
};

}  // namespace wordhall
