#pragma once

#include "bots/tournament/standings.hpp"
#include "engine/competition/pairing.hpp"

namespace wordhall::tournament {

// Of all the players but those who are `taken`. A meeting is `pairs` pairs of games.
competition::Round pair_swiss_round(const Standings& standings, std::int64_t pairs,
                                    std::span<const int> taken = {});

}  // namespace wordhall::tournament
