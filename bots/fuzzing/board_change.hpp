#pragma once

#include <vector>

#include "engine/crossword/board.hpp"

// What a move did, read off the board alone, so that no check has to trust the rules' own account.
namespace wordhall::fuzzing {

using Squares = std::vector<Square>;

Squares changed_squares(const Board& before, const Board& after);
// The unbroken run of tiles through a square, which counts even if it is empty.
Squares run_of(const Board& board, Square square, Direction direction);
// Each run of two or more through any of those squares, once.
std::vector<Squares> runs_of(const Board& board, const Squares& squares);
Word letters_on(const Board& board, const Squares& squares);

}  // namespace wordhall::fuzzing
