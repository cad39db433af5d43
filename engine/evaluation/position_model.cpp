#include "engine/evaluation/position_model.hpp"

#include "engine/base/json.hpp"

namespace wordhall {
namespace {

constexpr int kLargestThousandths = 999'999'999;

// Whole thousandths read back exactly, so a resumed training ends as an unbroken one does.
int in_thousandths(double value) {
  return static_cast<int>(
      std::lround(std::clamp<double>(value * 1000, -kLargestThousandths, kLargestThousandths)));
}

Result<feature::Vector> read_weights(const Json& json, const char* key) {
  const auto numbers = WH_TRY(json::integers(json, key, -kLargestThousandths, kLargestThousandths));
  if (numbers.size() != feature::kCount)
    return fail("bad-field", "\"{}\" must have {} numbers", key, feature::kCount);
  feature::Vector weights{};
  std::ranges::transform(numbers, weights.begin(),
                         [](int number) { return static_cast<float>(number / 1000.0); });
  return weights;
}

}  // namespace

PositionModel PositionModel::untrained() {
  PositionModel model;
  for (int phase = 0; phase < feature::kPhases; ++phase)
    model.mean_weights[feature::kHolding + (phase * feature::kHoldings) + feature::kLeave] = 1;
  return model;
}

Result<PositionModel> PositionModel::from_json(const Json& json) {
  WH_TRY(json::check_format(json, kVersion, UnknownKeys::kIgnore, {}));
  PositionModel model{.mean_weights = WH_TRY(read_weights(json, "mean_weights")),
                      .variance_weights = WH_TRY(read_weights(json, "variance_weights"))};
  const auto tempos = WH_TRY(json::integers(json, "tempo", -1'000'000, 1'000'000));
  const auto scales = WH_TRY(json::integers(json, "scale", 1, kLargestThousandths));
  if (tempos.empty() || tempos.size() != scales.size())
    return fail("bad-field", R"("tempo" and "scale" must each have a number for every bag size)");
  model.wins.rows.clear();
  for (std::size_t bag = 0; bag < tempos.size(); ++bag)
    model.wins.rows.push_back({.tempo = tempos[bag] / 1000.0, .scale = scales[bag] / 1000.0});
  return model;
}

Json PositionModel::to_json() const {
  Json json = {{"version", kVersion}};
  for (const WinTable::Row& row : wins.rows) {
    json["tempo"].push_back(in_thousandths(row.tempo));
    json["scale"].push_back(in_thousandths(row.scale));
  }
  for (const float weight : mean_weights) json["mean_weights"].push_back(in_thousandths(weight));
  for (const float weight : variance_weights)
    json["variance_weights"].push_back(in_thousandths(weight));
  return json;
}

}  // namespace wordhall
