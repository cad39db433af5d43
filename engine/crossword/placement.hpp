#pragma once

#include "engine/crossword/board.hpp"
#include "engine/crossword/refusal.hpp"
#include "engine/crossword/rules.hpp"

// Where tiles may go. Words and racks are not looked at here.
namespace wordhall {

// The unbroken run of tiles through `square`, were `tile` to lie there.
Placement run_through(const Board& board, Square square, Tile tile, Direction direction);

// Fits the tiles to the board and extends the word over any that adjoin its ends.
Result<Play, Refusal> lay_out(const BoardLayout& layout, const Board& board,
                              const Placement& placement);

// The first play covers the start square, and each later one touches a tile.
Result<void, Refusal> check_contact(const BoardLayout& layout, const Board& board,
                                    const Play& play);

}  // namespace wordhall
