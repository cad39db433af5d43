#pragma once

#include <array>
#include <optional>
#include <vector>

#include "bots/tournament/plan.hpp"

namespace wordhall::tournament {

// How many pairs of games gave a player 0, ½, 1, 1½ and 2 points. The two games of a pair share
// their luck, so the pair is the sample.
struct PairCounts {
  std::array<std::int64_t, 5> by_half_points{};

  [[nodiscard]] std::int64_t total() const;
  // The share of the points, from 0 to 1.
  [[nodiscard]] double score() const;
};

// With its 95% interval. What the games do not bound is missing, never infinite or NaN.
struct Elo {
  std::optional<double> value;
  std::optional<double> low;
  std::optional<double> high;
};

Elo elo_of(const PairCounts& pairs);

// Unless everyone has taken points from everyone, at some remove, the likeliest ratings are
// infinite, and `ratings_of` gives cautious ones instead.
bool all_took_points(const std::vector<std::vector<PairCounts>>& meetings);

// From every player's pairs against every other: Bradley-Terry ratings with a mean of 0.
std::vector<Elo> ratings_of(const std::vector<std::vector<PairCounts>>& meetings);

struct TestState {
  double log_likelihood_ratio = 0;
  double lower = 0;
  double upper = 0;

  [[nodiscard]] bool is_decided() const {
    return log_likelihood_ratio <= lower || log_likelihood_ratio >= upper;
  }
};

TestState run_test(const SequentialTest& test, const PairCounts& pairs);

}  // namespace wordhall::tournament
