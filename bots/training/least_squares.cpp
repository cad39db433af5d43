#include "bots/training/least_squares.hpp"

#include <algorithm>
#include <functional>

#include <Eigen/Cholesky>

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

std::vector<double> LeastSquares::solve(int target, double ridge) const {
  const Eigen::Map<const Eigen::MatrixXd> halves(products_.data(), features_, features_);
  Eigen::MatrixXd normal = halves + halves.transpose();
  normal.diagonal() = halves.diagonal().array() + ridge;
  const Eigen::VectorXd weights =
      normal.ldlt().solve(Eigen::Map<const Eigen::VectorXd>(moments_[target].data(), features_));
  return {weights.begin(), weights.end()};
}

}  // namespace wordhall::training
