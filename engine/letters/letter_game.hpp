#pragma once

#include <vector>

#include "engine/crossword/game.hpp"

// The game of letters: put any one letter on any empty square, and claim the words that it makes.
// It shares its board, turns and endings with the crossword game.
namespace wordhall::letters {

// The unbroken run through `square` if `letter` lay there. It can be claimed if it has two or more.
Word run_with(const Board& board, Square square, Letter letter, Direction direction);

Result<std::vector<Event>, Refusal> place(const Rules& rules, const Lexicon& lexicon,
                                          const PublicState& table, const LetterMove& move);

// A claim scores a point a letter if it is accepted. The letter stays either way.
event::Judged judge(Seat claimant, const Word& claim, bool accepted);

bool is_full(const BoardLayout& layout, const Board& board);

}  // namespace wordhall::letters
