#pragma once

#include <span>
#include <vector>

namespace wordhall::training {

struct Term {
  int feature = 0;
  float value = 1;
};

// Fits weights to sparse samples, for one or more targets at once, without keeping the samples.
class LeastSquares {
 public:
  LeastSquares(int features, int targets)
      : features_(features),
        products_(static_cast<std::size_t>(features) * features),
        moments_(targets, std::vector<double>(features)) {}

  // No feature may be named twice.
  void add(std::span<const Term> terms, std::span<const double> targets);
  LeastSquares& operator+=(const LeastSquares& other);

  // Each weight is drawn towards zero as if by `ridge` further samples.
  [[nodiscard]] std::vector<double> solve(int target, double ridge) const;

 private:
  int features_;
  std::vector<double> products_;  // Each pair is summed on one side of the diagonal or the other.
  std::vector<std::vector<double>> moments_;
};

}  // namespace wordhall::training
