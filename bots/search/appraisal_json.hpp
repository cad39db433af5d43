#pragma once

#include "bots/search/thinker.hpp"
#include "engine/base/choice.hpp"
#include "engine/base/json_fwd.hpp"

namespace wordhall {

inline constexpr Choices<Thinker::Method, 3> kMethods{{"simulation", "draws", "endgame"}};

// Further digits would be noise.
inline double rounded_chance(double chance) { return std::round(chance * 10'000) / 10'000; }
inline double rounded_points(double points) { return std::round(points * 10) / 10; }

Json to_json(const Rules& rules, const View& view, const Appraisal& appraisal);

}  // namespace wordhall
