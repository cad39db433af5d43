#pragma once

#include "engine/crossword/board.hpp"
#include "engine/tiles/alphabet.hpp"
#include "protocol/fields/fields.hpp"

namespace wordhall::protocol {

// Tiles by their squares, for a client that reads no notation: {"H8":"CH","I8":"?E"} has a blank
// as E.
using TilesBySquare = ByName<std::string>;

TilesBySquare tiles_on(const Board& board, const Alphabet& alphabet);
// Those that it adds to the board.
TilesBySquare tiles_of(const Play& play, const Alphabet& alphabet);

}  // namespace wordhall::protocol
