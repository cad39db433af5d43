#pragma once

#include "bots/search/rack_guess.hpp"
#include "bots/search/search_request.hpp"

namespace wordhall {

// Tries the moves on the same random deals, in rounds, and sets aside those that fall behind.
// The best comes first. If there was no time for a round, the static order stands.
//
// It stops after `most_trials` deals or, unless it is thorough, once it is sure of the best move.
// Until the deadline, the result follows from the seed alone.
std::vector<Appraisal> simulate(const SearchRequest& request, const RackGuess& guess,
                                const WinTable& wins, std::uint64_t seed, int most_trials);

}  // namespace wordhall
