#include "bots/training/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace wordhall::training {

void LeastSquares::add(std::span<const Term> terms, std::span<const double> targets) {
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const double value = terms[i].value;
    double* row = &products_[static_cast<std::size_t>(terms[i].feature) * features_];
    for (const Term& other : terms.first(i + 1)) row[other.feature] += value * other.value;
    for (std::size_t target = 0; target < targets.size(); ++target)
      moments_[target][terms[i].feature] += value * targets[target];
  }
}

LeastSquares& LeastSquares::operator+=(const LeastSquares& other) {
  std::ranges::transform(products_, other.products_, products_.begin(), std::plus());
  for (std::size_t target = 0; target < moments_.size(); ++target)
    std::ranges::transform(moments_[target], other.moments_[target], moments_[target].begin(),
                           std::plus());
  return *this;
}

// By Cholesky's factorisation, L times its transpose.
std::vector<double> LeastSquares::solve(int target, double ridge) const {
  const auto size = static_cast<std::size_t>(features_);
  std::vector<double> factor(products_.size());
  const auto lower = [&](std::size_t i, std::size_t j) -> double& {
    return factor[(i * size) + j];
  };
  std::vector<double> weights = moments_[target];
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      double rest = products_[(i * size) + j] + (i == j ? ridge : products_[(j * size) + i]);
      for (std::size_t k = 0; k < j; ++k) rest -= lower(i, k) * lower(j, k);
      lower(i, j) = i == j ? std::sqrt(std::max(rest, ridge)) : rest / lower(j, j);
    }
    for (std::size_t k = 0; k < i; ++k) weights[i] -= lower(i, k) * weights[k];
    weights[i] /= lower(i, i);
  }
  for (std::size_t i = size; i-- > 0;) {
    for (std::size_t k = i + 1; k < size; ++k) weights[i] -= lower(k, i) * weights[k];
    weights[i] /= lower(i, i);
  }
  return weights;
}

}  // namespace wordhall::training
