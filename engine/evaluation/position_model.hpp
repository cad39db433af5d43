#pragma once

#include <numeric>

#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"
#include "engine/evaluation/features.hpp"
#include "engine/evaluation/win_table.hpp"

namespace wordhall {

// All that training learns besides the leaves (docs/formats.md).
struct PositionModel {
  static constexpr int kVersion = 1;

  // Of the spread that the mover gains in the rest of the game.
  struct Forecast {
    double mean = 0;
    double variance = 0;
  };

  feature::Vector mean_weights{};
  feature::Vector variance_weights{};
  WinTable wins;

  // Knows only that a leave is worth its value.
  static PositionModel untrained();
  static Result<PositionModel> from_json(const Json& json);
  [[nodiscard]] Json to_json() const;

  [[nodiscard]] Forecast forecast(const feature::Vector& features) const {
    // In one loop, since each sum waits on its own last addition.
    double mean = 0;
    double variance = 0;
    for (int i = 0; i < feature::kCount; ++i) {
      mean += features[i] * mean_weights[i];
      variance += features[i] * variance_weights[i];
    }
    constexpr double kLeastVariance = 300;
    return {.mean = mean, .variance = std::max(variance, kLeastVariance)};
  }
};

}  // namespace wordhall
