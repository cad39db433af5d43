#include "bots/tournament/statistics.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>
#include <utility>

namespace wordhall::tournament {
namespace {

using Matrix = std::vector<std::vector<double>>;

constexpr double kDeviations = 1.959963984540054;
// Where a clean sweep or a run of draws would leave no variance, intervals imagine this many more
// pairs won and as many lost (Agresti and Coull's adjustment).
constexpr double kImaginedPairs = kDeviations * kDeviations / 2;

std::optional<double> elo_for(double score) {
  if (score <= 0 || score >= 1) return {};
  return kEloPerLogit * std::log(score / (1 - score));
}

// Gauss-Jordan, which needs no pivoting for a positive definite matrix.
Matrix inverse_of(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double scale = 1 / std::exchange(matrix[pivot][pivot], 1);
    for (double& value : matrix[pivot]) value *= scale;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      const double factor = row == pivot ? 0 : std::exchange(matrix[row][pivot], 0);
      for (std::size_t column = 0; column < matrix.size(); ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
    }
  }
  return matrix;
}

// Newton's method, and then the sandwich estimate of the variances, which takes the spread of the
// pairs as it was seen.
class RatingFit {
 public:
  RatingFit(const std::vector<std::vector<PairCounts>>& meetings, double imagined)
      : logits(meetings.size()) {
    const auto opponents = [&](std::size_t player) {
      return static_cast<double>(std::ranges::count_if(
          meetings[player], [](const PairCounts& pairs) { return pairs.total() > 0; }));
    };
    for (std::size_t a = 0; a < meetings.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        if (meetings[a][b].total() > 0)
          meetings_.push_back(
              {.a = a,
               .b = b,
               .sample = Sample::with_extremes(meetings[a][b],
                                               imagined / std::min(opponents(a), opponents(b)))});
      }
    }
    for (int step = 0; step < 60 && improve() > 1e-9; ++step) {
    }
  }

  [[nodiscard]] double deviation(std::size_t player) const {
    double variance = 0;
    for (const auto& [a, b, sample] : meetings_) {
      variance += std::pow(inverse_[player][a] - inverse_[player][b], 2) *
                  sample.moment(expected_score(logits[a] - logits[b]), 2);
    }
    return std::sqrt(variance);
  }

  std::vector<double> logits;

 private:
  struct Meeting {
    std::size_t a;
    std::size_t b;
    Sample sample;
  };

  // Returns the largest change.
  double improve() {
    const std::size_t count = logits.size();
    Matrix curvature(count, std::vector(count, 0.0));
    std::vector<double> slope(count);
    // This fixes the mean, which the games say nothing about.
    for (std::size_t player = 0; player < count; ++player) curvature[player][player] = 1e-6;
    for (const auto& [a, b, sample] : meetings_) {
      const double expected = expected_score(logits[a] - logits[b]);
      for (const auto& [own, other, sign] : {std::tuple(a, b, 1), {b, a, -1}}) {
        slope[own] += sign * sample.moment(expected, 1);
        curvature[own][own] += sample.size() * expected * (1 - expected);
        curvature[own][other] -= sample.size() * expected * (1 - expected);
      }
    }
    inverse_ = inverse_of(std::move(curvature));
    std::vector<double> changes;
    changes.reserve(count);
    for (const std::vector<double>& row : inverse_)
      changes.push_back(std::inner_product(row.begin(), row.end(), slope.begin(), 0.0));
    const double largest = std::max(std::ranges::max(changes), -std::ranges::min(changes));
    for (std::size_t player = 0; player < count; ++player)
      logits[player] += changes[player] / std::max(largest, 1.0);
    return largest;
  }

  std::vector<Meeting> meetings_;
  Matrix inverse_;
};

}  // namespace

std::int64_t PairCounts::total() const {
  return std::reduce(by_half_points.begin(), by_half_points.end());
}

double PairCounts::score() const {
  return total() == 0 ? 0 : Sample::with_extremes(*this, 0).mean();
}

bool PairCounts::vary() const { return std::ranges::max(by_half_points) < total(); }

Sample Sample::with_extremes(const PairCounts& pairs, double imagined) {
  Sample sample;
  std::ranges::copy(pairs.by_half_points, sample.weights.begin());
  sample.weights.front() += imagined;
  sample.weights.back() += imagined;
  return sample;
}

Sample Sample::regularised(const PairCounts& pairs) {
  Sample sample = with_extremes(pairs, 0);
  std::ranges::replace(sample.weights, 0.0, 1e-3);
  return sample;
}

double Sample::size() const { return std::reduce(weights.begin(), weights.end()); }

double Sample::moment(double centre, int power) const {
  double sum = 0;
  for (int halves = 0; halves <= 4; ++halves)
    sum += weights[halves] * std::pow((halves / 4.0) - centre, power);
  return sum;
}

Elo elo_of(const PairCounts& pairs) {
  if (pairs.total() == 0) return {};
  const Sample sample =
      pairs.vary() ? Sample::regularised(pairs) : Sample::with_extremes(pairs, kImaginedPairs);
  const double margin = kDeviations * std::sqrt(sample.variance() / sample.size());
  return {.value = elo_for(pairs.vary() ? sample.mean() : pairs.score()),
          .low = elo_for(std::min(sample.mean() - margin, pairs.score())),
          .high = elo_for(std::max(sample.mean() + margin, pairs.score()))};
}

bool all_took_points(const std::vector<std::vector<PairCounts>>& meetings) {
  std::vector<std::uint64_t> took_from(meetings.size());
  for (std::size_t a = 0; a < meetings.size(); ++a) {
    for (std::size_t b = 0; b < meetings.size(); ++b)
      took_from[a] |= a == b || meetings[a][b].score() > 0 ? 1ULL << b : 0;
  }
  for (std::size_t via = 0; via < meetings.size(); ++via) {
    for (std::uint64_t& reach : took_from) reach |= ((reach >> via) & 1U) != 0 ? took_from[via] : 0;
  }
  return std::ranges::all_of(
      took_from, [&](std::uint64_t reach) { return std::popcount(reach) == std::ssize(meetings); });
}

std::vector<Elo> ratings_of(const std::vector<std::vector<PairCounts>>& meetings) {
  const RatingFit cautious(meetings, kImaginedPairs);
  const std::vector<double> likeliest =
      all_took_points(meetings) ? RatingFit(meetings, 0).logits : cautious.logits;
  std::vector<Elo> ratings(meetings.size());
  for (std::size_t player = 0; player < meetings.size(); ++player) {
    const auto& own = meetings[player];
    const bool took_points =
        std::ranges::any_of(own, [](const PairCounts& pairs) { return pairs.score() > 0; });
    const bool dropped_points = std::ranges::any_of(
        own, [](const PairCounts& pairs) { return pairs.total() > 0 && pairs.score() < 1; });
    const double margin = kDeviations * cautious.deviation(player);
    Elo& elo = ratings[player];
    if (took_points)
      elo.low = kEloPerLogit * (std::min(cautious.logits[player], likeliest[player]) - margin);
    if (dropped_points)
      elo.high = kEloPerLogit * (std::max(cautious.logits[player], likeliest[player]) + margin);
    if (took_points && dropped_points) elo.value = kEloPerLogit * likeliest[player];
  }
  return ratings;
}

}  // namespace wordhall::tournament
