#pragma once

#include <memory>
#include <vector>

#include "engine/base/instructions.hpp"
#include "engine/crossword/view.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "engine/movegen/candidate.hpp"
#include "engine/movegen/leaves.hpp"

namespace wordhall {

// Finds legal moves; docs/architecture.md explains how. Equity is score plus the leave's value.
// A pass is offered only when there is no other move.
//
// Use one per thread, and keep it: it remembers the last board, and `best` allocates nothing. The
// rules and the lexicon must have the same letters, and outlive it.
class MoveGenerator {
 public:
  MoveGenerator(const Rules& rules, const Lexicon& lexicon,
                Instructions instructions = Instructions::kBest);
  MoveGenerator(const MoveGenerator&) = delete;
  MoveGenerator& operator=(const MoveGenerator&) = delete;
  ~MoveGenerator();

  [[nodiscard]] Candidate best(const View& view, const Leaves& leaves);
  // Best first.
  [[nodiscard]] std::vector<Candidate> top(const View& view, const Leaves& leaves, int count);
  // In no particular order.
  [[nodiscard]] std::vector<Candidate> all(const View& view, const Leaves& leaves);

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace wordhall
