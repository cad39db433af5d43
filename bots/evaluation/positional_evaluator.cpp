#include "bots/evaluation/positional_evaluator.hpp"

#include "engine/crossword/lead.hpp"

namespace wordhall {

PositionalEvaluator::PositionalEvaluator(const Rules& rules, const Lexicon& lexicon,
                                         const Values& values)
    : rules_(rules),
      model_(values.model),
      plain_(rules, lexicon, *values.leaves),
      extractor_(rules, lexicon, *values.leaves),
      endgame_(rules, lexicon, table_, 0) {}

std::optional<Candidate> PositionalEvaluator::endgame_move(const View& view) {
  const std::optional<Position> position = endgame_seen_in(rules_, view);
  if (!position) return {};
  endgame_.set_up(*position);
  const auto [value, play] = endgame_.guess();
  return Candidate{.move = endgame_.move_of(play),
                   .score = play.score,
                   .equity = Equity::of_points(value.points)};
}

std::vector<PositionalEvaluator::Ranked> PositionalEvaluator::top(const View& view, int count) {
  // Near the end, leave values are a poorer guide to which moves deserve a look.
  const int fewest = view.table.bag_size > rules_.rack_size + 3 ? 8 : 30;
  const std::optional<Candidate> last = endgame_move(view);
  if (last && count == 1) return {{.candidate = *last}};
  std::vector<Ranked> ranked = rank(view, plain_.top(view, std::max(count, fewest)));
  if (last) {
    const double worth = ranked.front().worth;
    std::erase_if(ranked, [&](const Ranked& other) { return other.candidate.move == last->move; });
    ranked.insert(ranked.begin(), {.candidate = *last, .worth = worth});
  }
  ranked.resize(std::min<std::size_t>(ranked.size(), count));
  return ranked;
}

std::vector<PositionalEvaluator::Ranked> PositionalEvaluator::rank(
    const View& view, std::span<const Candidate> moves) {
  std::vector<Ranked> ranked;
  ranked.reserve(moves.size());
  for (const Candidate& move : moves)
    ranked.push_back({.candidate = move, .worth = move.equity.points()});
  if (view.table.bag_size > 0 && view.table.active_seats().size() == 2) {
    extractor_.look_at(view);
    std::optional<double> usual_deviation;
    double lead = lead_of(view.table, view.table.to_move);
    for (auto& [candidate, worth, forecast] : ranked) {
      const auto [mean, variance] = model_.forecast(extractor_.after(candidate.move));
      const double deviation = std::sqrt(variance);
      const double gain = candidate.score + mean;
      if (!usual_deviation) {
        usual_deviation = deviation;
        // In a game that is as good as decided, points matter more than safety.
        lead = std::clamp(lead + gain, -1.5 * deviation, 1.5 * deviation) - gain;
      }
      // The chance of winning rises with the final lead in deviations: the leader likes a quiet
      // game, and the trailer a wild one.
      worth = (lead + gain) * *usual_deviation / deviation;
    }
  }
  std::ranges::stable_sort(ranked, std::greater(), &Ranked::worth);
  return ranked;
}

}  // namespace wordhall
