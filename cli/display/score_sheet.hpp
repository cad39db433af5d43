#pragma once

#include <string>

#include "engine/crossword/scoring.hpp"
#include "engine/formats/gcg_audit.hpp"

namespace wordhall::cli {

// The board after the play, and how each word earns its points. `board` is as it was before.
std::string play_score_as_text(const Rules& rules, const Board& board, const Play& play,
                               const PlayScore& scored, bool colour);

// Every turn with its true score, the final board, the totals and the warnings.
std::string audit_as_text(const Rules& rules, const gcg::Record& record, const gcg::Audit& audit,
                          bool colour);

}  // namespace wordhall::cli
