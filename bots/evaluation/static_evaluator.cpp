#include "bots/evaluation/static_evaluator.hpp"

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
