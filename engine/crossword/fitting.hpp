#pragma once

#include "engine/crossword/board.hpp"

// For moves that are known to be legal and are spelled in full, as the generator's are.
namespace wordhall {

inline Play fit(const Board& board, const Placement& placement) {
  Play play{.word = placement};
  for (int i = 0; i < placement.tiles.size(); ++i)
    play.fresh |= board[placement.at + i].empty() ? 1U << i : 0;
  return play;
}

inline Rack leave_after(const Board& board, const Rack& rack, const Move& move) {
  if (const auto* exchange = std::get_if<Exchange>(&move)) return rack.without(exchange->tiles);
  if (const auto* placement = std::get_if<Placement>(&move))
    return rack.without(fit(board, *placement).tiles_used());
  return rack;
}

}  // namespace wordhall
