#include "protocol/games/common/tiles.hpp"

namespace wordhall::protocol {
namespace {

void add_tile(TilesBySquare& tiles, Square square, Tile tile, const Alphabet& alphabet) {
  const std::string& letter = alphabet.label(tile.letter());
  tiles.emplace_back(to_string(square), tile.is_blank() ? '?' + letter : letter);
}

}  // namespace

TilesBySquare tiles_on(const Board& board, const Alphabet& alphabet) {
  TilesBySquare tiles;
  tiles.reserve(board.tile_count());
  for (int row = 0; row < kMaxBoardSize; ++row) {
    for (int column = 0; column < kMaxBoardSize; ++column) {
      if (const Tile tile = board.row(row)[column]; !tile.empty())
        add_tile(tiles, {row, column}, tile, alphabet);
    }
  }
  return tiles;
}

TilesBySquare tiles_of(const Play& play, const Alphabet& alphabet) {
  TilesBySquare tiles;
  for (const int place : play.fresh_positions())
    add_tile(tiles, play.word.at + place, play.word.tiles[place], alphabet);
  return tiles;
}

}  // namespace wordhall::protocol
