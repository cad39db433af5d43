#pragma once

#include "bots/tournament/lane.hpp"
#include "bots/tournament/results_file.hpp"
#include "bots/tournament/schedule.hpp"

namespace wordhall::tournament {

struct RunSettings {
  std::size_t lanes = 1;
  std::optional<Path> record_folder;
  // These two are called one at a time. The first gets the games in the order of the schedule.
  std::function<void(const GameResult&)> on_game;
  // Ten times a second. False stops the run, which can be resumed.
  std::function<bool()> on_tick;
};

// Plays the games that the schedule still lacks, and stores each result as it comes. A player that
// cannot start ends the run with the code "cannot-start", and none of its games is stored.
Result<> play_schedule(Schedule& schedule, ResultsWriter& results, const Conditions& conditions,
                       const RunSettings& settings);

}  // namespace wordhall::tournament
