#pragma once

#include <string>

#include "bots/search/endgame_solver.hpp"

namespace wordhall::cli {

std::string endgame_as_json(const Rules& rules, const EndgameSolver::Solution& solution,
                            const std::optional<EndgameSolver::Ranking>& ranking);
std::string ranking_as_text(const Rules& rules, const EndgameSolver::Ranking& ranking);

// The board, both racks, the line with its running scores, and the verdict.
std::string endgame_as_text(const Rules& rules, const Position& position,
                            const EndgameSolver::Solution& solution, bool colour);

}  // namespace wordhall::cli
