#pragma once

#include "engine/crossword/rules.hpp"
#include "protocol/games/common/tiles.hpp"

namespace wordhall::protocol {

// Tiles that a person has put on squares, one at a time and in any order.
using LaidTiles = std::vector<std::pair<Square, Tile>>;

Result<LaidTiles> read_laid_tiles(const TilesBySquare& tiles, const Rules& rules);

// The move that they are meant as, if they lie in a line.
Result<Placement> placement_of(LaidTiles laid, const Board& board);

}  // namespace wordhall::protocol
