#include "bots/evaluation/static_evaluator.hpp"

#include "engine/crossword/fitting.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/movegen/move_order.hpp"

namespace wordhall {

template <class Search>
auto StaticEvaluator::with_leaves_for(const View& view, Search search) const {
  if (view.table.bag_size > 0 || view.lacks_own_tiles()) return search(leaves_);
  const int others = rules_.tiles.points(view.unseen(rules_.tiles));
  return search(EndgameLeaves(rules_.tiles, others, rules_.spread_per_rack_point()));
}

Candidate StaticEvaluator::best(const View& view) {
  return with_leaves_for(view, [&](const Leaves& leaves) { return generator_.best(view, leaves); });
}

std::vector<Candidate> StaticEvaluator::top(const View& view, int count) {
  if (count == 1) return {best(view)};
  return with_leaves_for(view,
                         [&](const Leaves& leaves) { return generator_.top(view, leaves, count); });
}

std::vector<Candidate> StaticEvaluator::all(const View& view) {
  return with_leaves_for(view, [&](const Leaves& leaves) { return generator_.all(view, leaves); });
}

std::vector<Candidate> StaticEvaluator::all_in_order(const View& view) {
  std::vector<Candidate> moves = all(view);
  if (std::ranges::count(moves, Move(Pass{}), &Candidate::move) == 0)
    moves.push_back(appraise(view, Pass{}));
  sort_by_equity(moves);
  return moves;
}

Candidate StaticEvaluator::appraise(const View& view, const Move& move) const {
  const Board& board = view.table.board;
  const auto* placement = std::get_if<Placement>(&move);
  const int score =
      placement != nullptr ? score_play(rules_, board, fit(board, *placement)).total : 0;
  const Rack leave = leave_after(board, view.rack, move);
  return {.move = move,
          .score = score,
          .equity = Equity::of_points(score) + with_leaves_for(view, [&](const Leaves& leaves) {
                      return leaves.value(leave);
                    })};
}

std::vector<Candidate> StaticEvaluator::top_scoring(const View& view, int count) {
  return generator_.top(view, NoLeaves(), count);
}

void drop_mirror_images(const View& view, std::vector<Candidate>& moves) {
  for (auto move = moves.begin(); view.table.board.empty() && move != moves.end(); ++move) {
    const auto* placement = std::get_if<Placement>(&move->move);
    if (placement == nullptr) continue;
    const Placement mirrored{
        .at = {.direction = crosswise(placement->at.direction),
               .square = {placement->at.square.column, placement->at.square.row}},
        .tiles = placement->tiles};
    const auto twin = std::ranges::find(move + 1, moves.end(), Move(mirrored), &Candidate::move);
    if (twin != moves.end() && twin->score == move->score) moves.erase(twin);
  }
}

}  // namespace wordhall
