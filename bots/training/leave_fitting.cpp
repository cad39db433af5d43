#include "bots/training/leave_fitting.hpp"

#include "bots/training/least_squares.hpp"
#include "engine/crossword/playout.hpp"

namespace wordhall::training {

FittedLeaves fit_leaves(const Rules& rules, const Leaves& table, std::uint64_t seed) {
  constexpr int kSamples = 600'000;
  FittedLeaves fitted(rules.tiles);
  LeastSquares fit(static_cast<int>(fitted.weights().size()), 1);
  Pile bag = Pile::of(rules.tiles, rules.tiles.counts());
  QuickRandom random(seed, 0);
  for (int sample = 0; sample < kSamples; ++sample) {
    const int size = 1 + (sample % (rules.rack_size - 1));
    bag.shuffle_front(size, random);
    const Rack leave = bag.front(size);
    std::vector<Term> terms;
    for (const int feature : fitted.terms_of(leave)) {
      if (terms.empty() || terms.back().feature != feature)
        terms.push_back({.feature = feature, .value = 0});
      terms.back().value += 1;
    }
    fit.add(terms, std::array{table.value(leave).points()});
  }
  std::ranges::transform(fit.solve(0, 1), fitted.weights().begin(),
                         [](double weight) { return Equity::rounded(weight); });
  return fitted;
}

}  // namespace wordhall::training
