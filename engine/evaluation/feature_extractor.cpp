#include "engine/evaluation/feature_extractor.hpp"

#include <cassert>
#include <cmath>

#include "engine/crossword/fitting.hpp"
#include "engine/movegen/draw_outlook.hpp"

namespace wordhall {

void FeatureExtractor::look_at(const View& view) {
  view_ = view;
  unseen_ = view.unseen(rules_.tiles);
  board_.show(view.table.board, rules_.alphabet().letters());
  openings_.emplace(rules_, unseen_);
  surveyed_.clear();
  pool_quality_ = outlook_of({});
  known_leaves_.clear();
}

FeatureExtractor::LeaveWorth FeatureExtractor::worth_of(const Rack& leave) {
  const auto known = std::ranges::find(known_leaves_, leave, &LeaveWorth::leave);
  if (known != known_leaves_.end()) return *known;
  known_leaves_.push_back({.leave = leave,
                           .value = static_cast<float>(leaves_.value(leave).points()),
                           .outlook = outlook_of(leave)});
  return known_leaves_.back();
}

float FeatureExtractor::outlook_of(const Rack& leave) const {
  return leave.size() >= rules_.rack_size - 1 ? pool_quality_
                                              : draw_outlook(leaves_, leave, unseen_);
}

feature::Vector FeatureExtractor::after(const Move& move) {
  const Rack leave = leave_after(view_.table.board, view_.rack, move);
  const int spent = view_.rack.size() - leave.size();
  const int drawn = std::min(spent, view_.table.bag_size);
  const auto* placement = std::get_if<Placement>(&move);
  const int bag = view_.table.bag_size - (placement != nullptr ? drawn : 0);

  feature::Vector features{};
  const auto set = [&](feature::Holding which, auto value) {
    features[feature::holding(bag, which)] = static_cast<float>(value);
  };
  const LeaveWorth worth = worth_of(leave);
  const float value = worth.value;
  set(feature::kConstant, 1);
  set(feature::kLeave, value);
  set(feature::kPoorLeave, std::min(value, 0.0F));
  set(feature::kDrawOutlook, static_cast<float>(drawn) * worth.outlook);
  set(feature::kPointsKept, rules_.tiles.points(leave));
  set(feature::kTilesKept, leave.size());
  set(feature::kShortRack, spent - drawn);
  if (bag < feature::kSmallBags) features[feature::kSmallBag + bag] = 1;
  for (int slope = 0; const int from : {16, 32, 56})
    features[feature::kBagSlope + slope++] = static_cast<float>(std::max(bag - from, 0));

  assert(openings_);
  LetterSet kept;
  for (const Letter tile : leave) kept.insert(tile);
  const std::size_t mark = board_.mark();
  if (placement != nullptr) board_.place(fit(view_.table.board, *placement));
  const Openings::Totals totals = openings_->measure(board_, kept, features, surveyed_);
  board_.undo(mark);

  // A second opening adds less than the first, since only one can be used.
  const float openness = std::sqrt(totals.lanes);
  features[feature::kOpenness + feature::phase_of(bag)] = openness;
  features[feature::kOpennessByLeave] = openness * value;
  features[feature::kOpennessByPool] = openness * pool_quality_;
  features[feature::kOpenTriples + feature::phase_of(bag)] = std::min(totals.triples, 1.0F);
  return features;
}

}  // namespace wordhall
