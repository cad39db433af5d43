#include "bots/study/tried_moves.hpp"

#include "engine/crossword/fitting.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/games/crossword/view.hpp"

namespace wordhall {

Result<> check_can_be_searched(const Rules& rules, const View& view) {
  if (view.rack.empty()) return fail("no-rack", "the rack of the player to move is not given");
  const TileCounts unseen = view.unseen(rules.tiles);
  const auto is_short = [&](Letter tile) { return unseen[tile] < 0; };
  bool is_possible =
      view.rack.size() <= std::min(rules.rack_size, view.table[view.table.to_move].rack_size);
  for (const Letter tile : rules.tiles.faces()) is_possible &= !is_short(tile);
  if (is_possible) return {};
  return fail("bad-position",
              "the rack {} cannot go with the tiles on the board; correct one of them",
              rules.alphabet().write(view.rack));
}

Result<Candidate> read_tried_move(std::string_view typed, const std::shared_ptr<const Rules>& rules,
                                  const View& view, const StaticEvaluator& evaluator) {
  const protocol::CrosswordView game(rules, view, {});
  const std::string notation = WH_TRY(game.preview(WH_TRY(game.read_typed(typed, false)))).move;
  return evaluator.appraise(view, WH_TRY(parse_move(notation, rules->alphabet())));
}

std::vector<Word> phonies_in(const Move& move, const Rules& rules, const Board& board,
                             const Lexicon& lexicon) {
  const auto* placement = std::get_if<Placement>(&move);
  if (placement == nullptr) return {};
  return unknown_words(lexicon, score_play(rules, board, fit(board, *placement)));
}

void add_move(std::vector<Candidate>& moves, const Candidate& move, const Board& board) {
  const auto same = std::ranges::find_if(
      moves, [&](const Candidate& other) { return are_same_move(board, move.move, other.move); });
  (same == moves.end() ? moves.emplace_back() : *same) = move;
}

}  // namespace wordhall
