#include "protocol/games/crossword/laid_tiles.hpp"

#include "engine/base/text.hpp"
#include "engine/crossword/placement.hpp"

namespace wordhall::protocol {

Result<LaidTiles> read_laid_tiles(const TilesBySquare& tiles, const Rules& rules) {
  LaidTiles laid;
  for (const auto& [name, face] : tiles) {
    const std::optional<Coordinate> place = parse_coordinate(name);
    if (!place || !rules.layout.contains(place->square))
      return fail("off-board", "{} is no square of this board", text::quote(name));
    const bool is_blank = face.starts_with('?');
    const Word letters = WH_TRY(rules.alphabet().read_word(face.substr(is_blank ? 1 : 0)));
    if (letters.size() != 1)
      return fail("unknown-tile", R"({} is not one tile, such as "E" or "?E")", text::quote(face));
    laid.emplace_back(place->square, is_blank ? Tile::blank_as(letters[0]) : Tile(letters[0]));
  }
  return laid;
}

Result<Placement> placement_of(LaidTiles laid, const Board& board) {
  if (laid.empty()) return fail("no-new-tiles", "lay some tiles first");
  std::ranges::sort(laid);
  const Square first = laid.front().first;
  const bool across =
      laid.size() > 1
          ? first.row == laid.back().first.row
          : run_through(board, first, laid.front().second, Direction::kAcross).tiles.size() > 1;
  Placement word{
      .at = {.direction = across ? Direction::kAcross : Direction::kDown, .square = first}};
  for (const auto& [square, tile] : laid) {
    const int position = (square.row - first.row) + (square.column - first.column);
    if (position < word.tiles.size() || word.at + position != square)
      return fail("not-in-line", "the tiles must lie in one row or one column");
    if (!board[square].empty()) return fail("occupied", "{} is taken", to_string(square));
    while (word.tiles.size() < position) word.tiles.push_back(Tile());
    word.tiles.push_back(tile);
  }
  return word;
}

}  // namespace wordhall::protocol
