#pragma once

namespace wordhall {

using Tally = PlayScore;

inline Tally tally(const Rules& rules, const Board& board, const Play& play) {
  return score_play(rules, board, play);
}

}  // namespace wordhall
