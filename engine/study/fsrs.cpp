#include "engine/study/fsrs.hpp"

#include <cmath>

namespace wordhall::fsrs {
namespace {

// Numbered as in the published formulas.
constexpr std::array kW = {0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                           0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                           1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

// In stabilities, stretched so that the chance of recall is 90% after exactly one.
double time_until(double recall) { return std::pow(recall, -1 / kW[20]) - 1; }

double above_good(Grade grade) { return static_cast<int>(grade) - static_cast<int>(Grade::kGood); }

double first_difficulty(Grade grade) {
  return kW[4] + 1 - std::exp(kW[5] * static_cast<int>(grade));
}

double next_stability(Memory memory, Grade grade, int days) {
  const auto [stability, difficulty] = memory;
  if (days == 0) {
    const double growth =
        std::exp(kW[17] * (above_good(grade) + kW[18])) * std::pow(stability, -kW[19]);
    return stability * (grade >= Grade::kGood ? std::max(growth, 1.0) : growth);
  }
  const double faded = 1 - std::pow(1 + (time_until(0.9) * days / stability), -kW[20]);
  if (grade == Grade::kMissed) {
    return std::min(kW[11] * std::pow(difficulty, -kW[12]) * (std::pow(stability + 1, kW[13]) - 1) *
                        std::exp(kW[14] * faded),
                    stability / std::exp(kW[17] * kW[18]));
  }
  const std::array by_grade = {0.0, kW[15], 1.0, kW[16]};
  return stability * (1 + (by_grade[static_cast<int>(grade)] * std::exp(kW[8]) * (11 - difficulty) *
                           std::pow(stability, -kW[9]) * std::expm1(kW[10] * faded)));
}

}  // namespace

Memory after_review(Memory memory, Grade grade, int days) {
  constexpr double kLeastStability = 0.001;
  if (memory.stability <= 0) {
    return {.stability = kW[static_cast<int>(grade)],
            .difficulty = std::clamp(first_difficulty(grade), 1.0, 10.0)};
  }
  const double moved =
      memory.difficulty - (kW[6] * above_good(grade) * (10 - memory.difficulty) / 9);
  return {
      .stability = std::max(next_stability(memory, grade, days), kLeastStability),
      .difficulty = std::clamp(std::lerp(moved, first_difficulty(Grade::kEasy), kW[7]), 1.0, 10.0)};
}

int days_to_wait(Memory memory, double retention) {
  constexpr double kFiveYears = 1825;
  const double days = memory.stability * time_until(retention) / time_until(0.9);
  return static_cast<int>(std::round(std::clamp(days, 1.0, kFiveYears)));
}

}  // namespace wordhall::fsrs
