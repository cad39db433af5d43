#pragma once

#include "bots/evaluation/static_evaluator.hpp"

namespace wordhall {

// Fails unless the player to move has tiles, and could hold them.
Result<> check_can_be_searched(const Rules& rules, const View& view);

// A move as a person types it, whose tiles must be on the rack. It may be a phony.
Result<Candidate> read_tried_move(std::string_view typed, const std::shared_ptr<const Rules>& rules,
                                  const View& view, const StaticEvaluator& evaluator);
std::vector<Word> phonies_in(const Move& move, const Rules& rules, const Board& board,
                             const Lexicon& lexicon);

// A move that is there already takes the new spelling, and stays in its place.
void add_move(std::vector<Candidate>& moves, const Candidate& move, const Board& board);

}  // namespace wordhall
