#include "cli/play/typed_move.hpp"

#include "engine/formats/notation.hpp"

namespace wordhall::cli {

Result<Move> read_typed_move(std::string_view text, const Rules& rules, const View& view,
                             bool first_capital_is_habit) {
  Move move = WH_TRY(parse_move(text, rules.alphabet()));
  auto* placement = std::get_if<Placement>(&move);
  const auto is_capital = [](Tile tile) { return !tile.empty() && !tile.is_blank(); };
  if (placement == nullptr || placement->tiles.empty()) return move;
  if (std::any_of(placement->tiles.begin() + (first_capital_is_habit ? 1 : 0),
                  placement->tiles.end(), is_capital)) {
    return move;
  }

  TileCounts held;
  held.add(view.rack);
  for (int position = 0; position < placement->tiles.size(); ++position) {
    Tile& tile = placement->tiles[position];
    if (tile.empty() || !view.table.board[placement->at + position].empty()) continue;
    if (held[tile.letter()] > 0 || held[kBlank] <= 0) tile = Tile(tile.letter());
    --held[tile.face()];
  }
  return move;
}

}  // namespace wordhall::cli
