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

// One tile can be written across or down.
inline bool are_same_move(const Board& board, const Move& one, const Move& other) {
  const auto* first = std::get_if<Placement>(&one);
  const auto* second = std::get_if<Placement>(&other);
  if (first == nullptr || second == nullptr) return one == other;
  const auto after = [&](const Placement& placement) {
    Board changed = board;
    changed.place(fit(board, placement));
    return changed;
  };
  return first->at.direction == second->at.direction ? *first == *second
                                                     : after(*first) == after(*second);
}

}  // namespace wordhall
