#pragma once

#include <span>
#include <vector>

#include "engine/base/choice.hpp"
#include "engine/rating/glicko.hpp"

// Ratings after an event (docs/club.md).
namespace wordhall::competition {

enum class Formula : std::uint8_t { kGlicko, kNaspa, kNaspaClub };
inline constexpr Choices<Formula, 3> kFormulas{{"glicko", "naspa", "naspa-club"}};

// A game that was played out, between two positions among the ratings.
struct RatedGame {
  int round = 0;  // From 0.
  std::array<int, 2> players{};
  double result = 0;  // For the first: 1 for a win, and 0.5 for a tie.
};

// A value of 0 is no rating. Whoever played no game keeps theirs.
std::vector<Rating> ratings_after(Formula formula, std::vector<Rating> ratings,
                                  std::span<const RatedGame> games);

}  // namespace wordhall::competition
