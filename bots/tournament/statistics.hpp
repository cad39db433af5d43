#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>
#include <vector>

namespace wordhall::tournament {

// Elo is logistic: a lead of 400 is odds of ten to one.
inline constexpr double kEloPerLogit = 400 / std::numbers::ln10;

inline double expected_score(double logits) { return 1 / (1 + std::exp(-logits)); }

// How many pairs of games gave a player 0, ½, 1, 1½ and 2 points. The two games of a pair share
// their luck, so the pair is the sample.
struct PairCounts {
  std::array<std::int64_t, 5> by_half_points{};

  [[nodiscard]] std::int64_t total() const;
  // The share of the points, from 0 to 1.
  [[nodiscard]] double score() const;
  // Whether the pairs ended in more than one way. If not, they say nothing of their variance.
  [[nodiscard]] bool vary() const;
};

// Counts of pairs, with some that are only imagined.
struct Sample {
  std::array<double, 5> weights{};

  // With that many more pairs won, and as many lost.
  static Sample with_extremes(const PairCounts& pairs, double imagined);
  // With a thousandth of a pair for each outcome that never happened, as in fishtest.
  static Sample regularised(const PairCounts& pairs);

  [[nodiscard]] double size() const;
  // The sum of the scores' distances from `centre`, to that power.
  [[nodiscard]] double moment(double centre, int power) const;
  [[nodiscard]] double mean() const { return moment(0, 1) / size(); }
  [[nodiscard]] double variance() const { return moment(mean(), 2) / size(); }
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

}  // namespace wordhall::tournament
