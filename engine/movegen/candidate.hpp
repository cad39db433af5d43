#pragma once

#include "engine/crossword/move.hpp"
#include "engine/movegen/equity.hpp"

namespace wordhall {

// A legal move. A placement is spelled in full, with the tiles that it plays through.
struct Candidate {
  Move move = Pass{};
  int score = 0;
  Equity equity = Equity::lowest();
  bool operator==(const Candidate&) const = default;
};

// Total orders, so that the best move never depends on the order of the search.
inline bool better_equity(const Candidate& a, const Candidate& b) {
  if (a.equity != b.equity) return a.equity > b.equity;
  if (a.score != b.score) return a.score > b.score;
  return a.move < b.move;
}

inline bool better_score(const Candidate& a, const Candidate& b) {
  return a.score != b.score ? a.score > b.score : better_equity(a, b);
}

}  // namespace wordhall
