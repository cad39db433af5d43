#pragma once

#include "bots/tournament/schedule.hpp"
#include "cli/display/columns.hpp"

namespace wordhall::cli {

Cells standings_cells(const tournament::Schedule& schedule);
// Each player's share of the points against each other.
Cells cross_table_cells(const tournament::Schedule& schedule);

// "round-robin, 600 games, tournament rules, ENABLE, seed 1"
std::string describe(const tournament::Schedule& schedule);
// Sentences on what Elo is measured against, the test, the forfeits, and whether it is unfinished.
std::vector<std::string> remarks_on(const tournament::Schedule& schedule);
// "Game 7: ann forfeits (hang): ..."
std::string describe_forfeit(const tournament::Plan& plan, const tournament::GameResult& game);
// For the progress bar.
std::string running_result(const tournament::Schedule& schedule);

std::string standings_as_text(const tournament::Schedule& schedule);
// The times are on a line of their own, so that a seed repeats the last one.
std::string standings_as_json(const tournament::Schedule& schedule);
std::string standings_as_csv(const tournament::Schedule& schedule);

}  // namespace wordhall::cli
