#pragma once

#include <vector>

#include "engine/crossword/board.hpp"
#include "engine/crossword/board_layout.hpp"
#include "engine/crossword/refusal.hpp"
#include "engine/letters/events.hpp"
#include "engine/letters/move.hpp"

// What a letter on the board is worth.

namespace wordhall::letters {

// The unbroken run through `square` if `letter` lay there. It can be claimed if it has two or more.
Word run_with(const Board& board, Square square, Letter letter, Direction direction);

// The words that the move claims, across before down. No word is looked up.
Result<std::vector<Word>, Refusal> claims_of(const BoardLayout& layout, const Board& board,
                                             const LetterMove& move);

// A claim scores a point a letter if it is accepted. The letter stays either way.
event::Judged judge(Seat claimant, const Word& claim, bool accepted);

bool is_full(const BoardLayout& layout, const Board& board);

}  // namespace wordhall::letters
