#include "bots/tournament/sequential_test.hpp"

#include <algorithm>

namespace wordhall::tournament {
namespace {

double score_at(double elo) { return expected_score(elo / kEloPerLogit); }

// Where a falling function passes zero. It is never asked about the two ends.
double zero_of(const auto& falling, double low, double high) {
  for (int step = 0; step < 60; ++step) {
    const double middle = (low + high) / 2;
    (falling(middle) > 0 ? low : high) = middle;
  }
  return (low + high) / 2;
}

// Of the likeliest distribution that has that mean, less a constant. It divides each outcome's
// observed share by 1 + tilt * (score - mean), for the one tilt that leaves a sum of 1.
double log_likelihood(const Sample& sample, double mean) {
  const auto total = [&](const auto& term) {
    double sum = 0;
    for (int halves = 0; halves <= 4; ++halves)
      sum += sample.weights[halves] * term((halves / 4.0) - mean);
    return sum;
  };
  const auto excess = [&](double tilt) {
    return total([&](double offset) { return offset / (1 + (tilt * offset)); });
  };
  const double tilt = zero_of(excess, -1 / (1 - mean), 1 / mean);
  return -total([&](double offset) { return std::log1p(tilt * offset); });
}

double log_of_normal_below(double deviations) {
  if (deviations > -30) return std::log(std::erfc(-deviations / std::numbers::sqrt2) / 2);
  // Here the chance itself would round to 0.
  return -(deviations * deviations / 2) - std::log(-deviations * std::sqrt(2 * std::numbers::pi));
}

// The ratio, taken as a Brownian motion that ends at either bound.
class RatioWalk {
 public:
  RatioWalk(const SequentialTest& test, const PairCounts& pairs)
      : state_(run_test(test, pairs)),
        gap_(score_at(test.elo1) - score_at(test.elo0)),
        midway_(score_at(test.elo0) + (gap_ / 2)) {
    const Sample sample = Sample::regularised(pairs);
    variance_ = sample.size() * gap_ * gap_ / sample.variance();
    const double unbounded = pull_at(sample.mean()) * variance_;
    end_ = std::clamp(unbounded, state_.lower, state_.upper);
    if (end_ != unbounded) variance_ *= end_ / unbounded;  // It reached the bound that much sooner.
  }

  // The chance that a player of that strength does no better: fails sooner, passes later, or stands
  // lower after as many pairs.
  [[nodiscard]] double chance_of_worse(double elo) const {
    const double pull = pull_at(score_at(elo));
    // The method of images: the free walk, corrected by its reflections in the bounds in turn.
    double chance = std::exp(log_of_normal_below(deviations_to_end(0, pull)));
    for (int reflections = 1; reflections <= kMostReflections; ++reflections) {
      const double change = image(reflections, true, pull) - image(reflections, false, pull);
      chance += reflections % 2 == 1 ? change : -change;
    }
    return chance;
  }

 private:
  static constexpr int kMostReflections = 40;

  // The walk's drift over its variance.
  [[nodiscard]] double pull_at(double score) const { return (score - midway_) / gap_; }

  [[nodiscard]] double deviations_to_end(double start, double pull) const {
    return (end_ - start - (pull * variance_)) / std::sqrt(variance_);
  }

  // The weighted chance that a walk from the reflected start ends on the far side of `end_`.
  [[nodiscard]] double image(int reflections, bool ends_at_lower, double pull) const {
    double start = 0;
    double log_weight = 0;
    for (int left = reflections; left > 0; --left) {
      const double bound = (left % 2 == 1) == ends_at_lower ? state_.lower : state_.upper;
      log_weight += 2 * pull * (bound - start);
      start = (2 * bound) - start;
    }
    const double deviations = deviations_to_end(start, pull);
    return std::exp(log_weight + log_of_normal_below(ends_at_lower ? -deviations : deviations));
  }

  TestState state_;
  double gap_;  // Between the scores that the two hypotheses expect.
  double midway_;
  double variance_ = 0;  // Of the whole walk.
  double end_ = 0;
};

}  // namespace

TestState run_test(const SequentialTest& test, const PairCounts& pairs) {
  TestState state{.lower = std::log(test.beta / (1 - test.alpha)),
                  .upper = std::log((1 - test.beta) / test.alpha)};
  if (pairs.total() == 0) return state;
  const Sample sample = Sample::regularised(pairs);
  state.log_likelihood_ratio =
      log_likelihood(sample, score_at(test.elo1)) - log_likelihood(sample, score_at(test.elo0));
  return state;
}

Elo elo_after_test(const SequentialTest& test, const PairCounts& pairs) {
  constexpr double kFarthest = 1000;
  if (!pairs.vary()) return {};
  const RatioWalk walk(test, pairs);
  const auto elo_with = [&](double chance) -> std::optional<double> {
    const auto excess = [&](double elo) { return walk.chance_of_worse(elo) - chance; };
    if (excess(-kFarthest) < 0 || excess(kFarthest) > 0) return {};
    return zero_of(excess, -kFarthest, kFarthest);
  };
  return {.value = elo_with(0.5), .low = elo_with(0.975), .high = elo_with(0.025)};
}

}  // namespace wordhall::tournament
