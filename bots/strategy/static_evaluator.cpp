#include "bots/strategy/static_evaluator.hpp"

namespace wordhall {

template <class Search>
auto StaticEvaluator::with_leaves_for(const View& view, Search search) const {
  if (view.table.bag_size > 0) return search(leaves_);
  const int spread_per_point = rules_.end_racks == EndRacks::kIgnore ? 0 : 2;
  const int others = rules_.tiles.points(view.unseen(rules_.tiles));
  return search(EndgameLeaves(rules_.tiles, others, spread_per_point));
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

}  // namespace wordhall
