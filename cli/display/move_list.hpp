#pragma once

#include <span>
#include <string>

#include "engine/crossword/view.hpp"
#include "engine/formats/gcg_decisions.hpp"
#include "engine/movegen/candidate.hpp"

namespace wordhall::cli {

std::string moves_as_json(const Rules& rules, const View& view, std::span<const Candidate> moves);

std::string move_table(const Rules& rules, const View& view, std::span<const Candidate> moves);

// The board, the rack, the unseen tiles, and in a game the move that was made.
std::string position_as_text(const Rules& rules, const gcg::Decision& decision, bool colour);

}  // namespace wordhall::cli
