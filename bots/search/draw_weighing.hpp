#pragma once

#include "bots/search/search_request.hpp"

namespace wordhall {

inline constexpr int kMostTilesWeighed = 2;

// For a game of two with at most that many tiles in the bag. It tries each move on every possible
// draw, first with static play and then, for ever fewer moves, with an ever harder endgame search.
// The best comes first, those searched less come last, and moves that there was no time for are
// left out.
std::vector<Appraisal> weigh_draws(const SearchRequest& request);

}  // namespace wordhall
