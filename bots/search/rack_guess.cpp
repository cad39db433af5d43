#include "bots/search/rack_guess.hpp"

#include <cmath>

#include "engine/crossword/playout.hpp"

namespace wordhall {

RackGuess::RackGuess(const Rules& rules, const Leaves& leaves, StaticEvaluator& evaluator,
                     const View& view, const Clues& clues, const Deadline& deadline,
                     QuickRandom random)
    : shown_(clues.shown) {
  constexpr int kMostSamples = 4000;
  constexpr double kUsualSlip = 3;    // Points that a good player gives away unawares.
  constexpr double kBlunder = 0.003;  // The weight of any leave, for a player who is not so good.
  const LastMove& last = clues.last;
  TileCounts hidden = view.unseen(rules.tiles);
  hidden.remove(shown_);
  Pile unseen = Pile::of(rules.tiles, hidden);
  const int guessed = last.kept - shown_.size();
  if (guessed <= 0 || view.table.bag_size == 0 || guessed > unseen.size ||
      (!last.play && last.exchanged == 0))
    return;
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
  double total = 0;
  double squares = 0;
  while (std::ssize(leaves_) < kMostSamples && !deadline.passed()) {
    unseen.shuffle_front(guessed, random);
    Rack leave = unseen.front(guessed);
    leave.add(shown_);
    const auto [entry, is_new] = weights_.try_emplace(leave);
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
  if (random.fraction() >= trust_) return shown_;
  const auto found =
      std::ranges::lower_bound(running_weight_, random.fraction() * running_weight_.back());
  return leaves_[found - running_weight_.begin()];
}

double RackGuess::likelihood_of(const Rack& hidden) const {
  if (leaves_.empty()) return 1;
  const double usual = running_weight_.back() / static_cast<double>(leaves_.size());
  double sum = 0;
  int parts = 0;
  for_each_part(hidden, leaves_.front().size() - shown_.size(), [&](Rack leave) {
    leave.add(shown_);
    const auto found = weights_.find(leave);
    sum += found == weights_.end() ? 1 : found->second / usual;
    ++parts;
  });
  return parts == 0 ? 1 : std::lerp(1.0, sum / parts, trust_);
}

}  // namespace wordhall
