#pragma once

#include <span>

#include "bots/tournament/results_file.hpp"
#include "bots/tournament/schedule.hpp"

namespace wordhall::tournament {

// The whole tournament from the results of all its shards, or from one file that is whole already.
// `on_game` gets the games in order.
Result<Schedule> merge_results(std::span<const std::string> paths,
                               const std::function<void(const Plan&, const GameResult&)>& on_game);

}  // namespace wordhall::tournament
