#pragma once

#include "bots/tournament/plan.hpp"
#include "bots/tournament/statistics.hpp"

// The generalised sequential probability ratio test on the five outcomes of a pair. Its figures are
// those of fishtest's logistic model.
namespace wordhall::tournament {

struct TestState {
  double log_likelihood_ratio = 0;
  double lower = 0;
  double upper = 0;

  [[nodiscard]] bool is_decided() const {
    return log_likelihood_ratio <= lower || log_likelihood_ratio >= upper;
  }
};

TestState run_test(const SequentialTest& test, const PairCounts& pairs);

// A test tends to stop when luck has run one way, so the plain estimate overstates. This one is as
// likely to be too low as too high. It is made for small differences.
Elo elo_after_test(const SequentialTest& test, const PairCounts& pairs);

}  // namespace wordhall::tournament
