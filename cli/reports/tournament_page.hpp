#pragma once

#include "bots/tournament/schedule.hpp"

namespace wordhall::cli {

// The standings, the cross-table, and plots of the ratings and the scores.
std::string tournament_page(const tournament::Schedule& schedule);

}  // namespace wordhall::cli
