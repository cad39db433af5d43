#include <algorithm>
#include <cassert>

#include "engine/competition/matching/matching.hpp"
#include "engine/competition/pairing.hpp"

namespace wordhall::competition {
namespace {

// What a game costs. With an odd field, the place after the last stands for the bye.
class SwissCosts {
 public:
  SwissCosts(const Field& field, int free_repeats)
      : field_(field),
        size_(static_cast<int>(field.size())),
        free_repeats_(free_repeats),
        fewest_byes_(std::ranges::min(field, {}, &Contender::byes).byes) {
    for (const Contender& contender : field) ++group_sizes_[contender.merit.half_points];
    // Bots may have millions of points, whose squares would not fit.
    const std::int64_t range = group_sizes_.rbegin()->first - group_sizes_.begin()->first;
    unit_ = 1 + (range / (kMostSteps + 1));
    widest_gap_ = range / unit_;
  }

  std::optional<Cost> operator()(int upper, int lower) const {
    const Contender& a = field_[upper];
    if (lower == size_) {
      if (a.byes > fewest_byes_) return {};
      return total({.places_above_bye = size_ - 1 - upper});
    }
    const Contender& b = field_[lower];
    const bool are_level = a.merit.half_points == b.merit.half_points;
    const int ideal_distance = are_level ? group_sizes_.at(a.merit.half_points) / 2 : 0;
    return total({.repeats = std::clamp(a.times_met(b) - free_repeats_, 0, kMostSteps),
                  .gap = std::abs(a.merit.half_points - b.merit.half_points) / unit_,
                  .starts_clash = (a.firsts - a.seconds) * (b.firsts - b.seconds) > 0,
                  .misplacement = std::abs(lower - upper - ideal_distance)});
  }

 private:
  static constexpr int kMostSteps = 400;

  struct Faults {
    int repeats = 0;
    int places_above_bye = 0;
    std::int64_t gap = 0;
    bool starts_clash = false;
    int misplacement = 0;
  };

  // The digits of one number, in bases so large that no sum over a round carries.
  [[nodiscard]] Cost total(const Faults& faults) const {
    const std::int64_t games = size_ / 2;
    Cost cost = faults.repeats;
    const auto append = [&](std::int64_t digit, std::int64_t largest_sum) {
      cost = (cost * (largest_sum + 1)) + digit;
    };
    append(faults.places_above_bye, size_);
    append(faults.gap, games * widest_gap_);
    append(faults.gap * faults.gap, games * widest_gap_ * widest_gap_);
    append(faults.starts_clash ? 1 : 0, games);
    append(faults.misplacement, games * size_);
    return cost;
  }

  const Field& field_;
  int size_;
  int free_repeats_;
  int fewest_byes_;
  std::map<std::int64_t, int> group_sizes_;  // By half points.
  std::int64_t unit_ = 1;
  std::int64_t widest_gap_ = 0;
};

}  // namespace

Round pair_swiss(const Field& field, int free_repeats) {
  assert(field.size() <= kMaxContenders);
  if (field.empty()) return {};
  const auto size = static_cast<int>(field.size());
  const std::vector<int> partners =
      cheapest_matching(size + (size % 2), SwissCosts(field, free_repeats));
  Round round;
  for (int place = 0; place < size; ++place) {
    if (partners[place] == size) {
      round.bye = field[place].id;
    } else if (partners[place] > place) {
      round.games.push_back({field[place].id, field[partners[place]].id});
    }
  }
  return round;
}

}  // namespace wordhall::competition
