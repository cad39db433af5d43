#include "bots/search/rack_guess.hpp"

#include <cmath>
#include <map>

#include "engine/crossword/playout.hpp"

namespace wordhall {

RackGuess::RackGuess(const Rules& rules, const Leaves& leaves, StaticEvaluator& evaluator,
                     const View& view, const LastMove& last, const Deadline& deadline,
                     QuickRandom random) {
  constexpr int kMostSamples = 4000;
  constexpr double kUsualSlip = 3;    // Points that a good player gives away unawares.
  constexpr double kBlunder = 0.003;  // The weight of any leave, for a player who is not so good.
  Pile unseen = Pile::of(rules.tiles, view.unseen(rules.tiles));
  if (last.kept <= 0 || last.kept > unseen.size || (!last.play && last.exchanged == 0)) return;
  View before = view;
  const Rack played = last.play ? last.play->tiles_used() : Rack();
  if (played.size() + last.kept > kLargestRack) return;
  if (last.play) before.table.board.lift(*last.play);
  before.table.bag_size += played.size();

  const auto weight_of = [&](const Rack& leave) {
    const double value = leaves.value(leave).points();
    // An exchange shows no tiles, but only good ones are kept.
    if (!last.play) return std::exp(std::min(value, 15.0) / 4);
    before.rack = played;
    before.rack.add(leave);
    const double slip = evaluator.best(before).equity.points() - last.score - value;
    return std::exp(-std::max(slip, 0.0) / kUsualSlip) + kBlunder;
  };
  std::map<Rack, double> known;
  double total = 0;
  double squares = 0;
  while (std::ssize(leaves_) < kMostSamples && !deadline.passed()) {
    unseen.shuffle_front(last.kept, random);
    const auto [entry, is_new] = known.try_emplace(unseen.front(last.kept));
    if (is_new) entry->second = weight_of(entry->first);
    leaves_.push_back(entry->first);
    running_weight_.push_back(total += entry->second);
    squares += entry->second * entry->second;
  }
  // A guess that rests on a few lucky samples is trusted less.
  const double effective_samples = leaves_.empty() ? 0 : total * total / squares;
  trust_ = 0.95 * effective_samples / (effective_samples + 8);
}

Rack RackGuess::sample(QuickRandom& random) const {
  if (random.fraction() >= trust_) return {};
  const auto found =
      std::ranges::lower_bound(running_weight_, random.fraction() * running_weight_.back());
  return leaves_[found - running_weight_.begin()];
}

}  // namespace wordhall
