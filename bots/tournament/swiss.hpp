#pragma once

#include "bots/tournament/standings.hpp"

namespace wordhall::tournament {

struct SwissRound {
  std::vector<std::array<int, 2>> meetings;
  std::optional<int> bye;
};

// Pairs neighbours in the ranking, avoiding any who have met if it can. With an odd number, the
// lowest of those with the fewest byes sits out.
SwissRound pair_swiss_round(const Standings& standings);

}  // namespace wordhall::tournament
