#pragma once

#include "bots/search/rack_guess.hpp"
#include "bots/search/search_request.hpp"

namespace wordhall {

inline constexpr int kMostTilesWeighed = 4;
inline constexpr int kTilesAlwaysWeighed = 2;

// With more tiles than that there are hundreds of draws, and in a short time it is better to
// sample them. This spends a little of the time on finding out.
bool has_time_to_weigh(const SearchRequest& request);

// For a game of two with at most `kMostTilesWeighed` in the bag. It tries each move on every
// possible draw, first with static play and then, for ever fewer moves, with an ever harder endgame
// search. The best comes first, those searched less come last, and moves that there was no time for
// are left out.
std::vector<Appraisal> weigh_draws(const SearchRequest& request, const RackGuess& guess);

}  // namespace wordhall
