#include "bots/search/simulation.hpp"

#include <ranges>

#include "platform/parallel.hpp"

namespace wordhall {
namespace {

class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }
  [[nodiscard]] double value() const { return sum_ / std::max(count_, 1.0); }
  // Of the mean. `usual`, that of one sample, counts for a few samples, since the first may agree
  // by chance.
  [[nodiscard]] double variance(double usual) const {
    constexpr double kSamplesAssumed = 4;
    const double scatter = std::max(squares_ - (sum_ * value()), 0.0) + (kSamplesAssumed * usual);
    return scatter / (count_ + kSamplesAssumed) / std::max(count_, 1e-9);
  }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

struct Contender {
  PositionalEvaluator::Ranked move;
  std::vector<Prospect> trials;  // Trial i of every move has the same deal.
  bool is_live = true;
  // Against the leader.
  Prospect gap;
  double doubt = 0;  // The standard error of that gap's merit.
};

class Simulation {
 public:
  Simulation(const SearchRequest& request, const RackGuess& guess, const WinTable& wins,
             std::uint64_t seed)
      : request_(request), guess_(guess), seed_(seed) {
    for (const auto& move : request.moves) contenders_.push_back({.move = move});
    const int bag = request.view.table.bag_size;
    scale_ = wins.row(std::max(bag, 1)).scale;
    static_error_ = bag > 2 * request.rules.rack_size ? 4 : 9;
  }

  std::vector<Appraisal> run(int most_trials) {
    while (trials_ < most_trials && play_round(most_trials)) {
      compare();
      drop_laggards();
      if (live_count() == 1 && request_.fewest == 1) break;
    }
    compare();
    return appraisals();
  }

 private:
  static constexpr int kDealsAJob = 4;
  static constexpr double kUsualScatter = 30;  // Points, between two moves on one deal.
  static constexpr double kUsualBias = 1.5;    // Points that no number of short trials would find.

  [[nodiscard]] std::size_t live_count() const {
    return std::ranges::count_if(contenders_, &Contender::is_live);
  }

  // False if time ran out. Then only the deals on which every move was tried are kept.
  bool play_round(int most_trials) {
    const int end = std::min(trials_ + std::max(2 * kDealsAJob, trials_ / 12), most_trials);
    std::vector<Contender*> live;
    for (Contender& contender : contenders_) {
      if (contender.is_live) live.emplace_back(&contender)->trials.resize(end);
    }
    std::atomic<int> whole = end;
    const std::size_t batches = (end - trials_ + kDealsAJob - 1) / kDealsAJob;
    parallel_for(
        batches * live.size(), request_.runners.size(), [&](std::size_t worker, std::size_t job) {
          Contender& contender = *live[job % live.size()];
          const int first = trials_ + (static_cast<int>(job / live.size()) * kDealsAJob);
          for (int trial = first; trial < std::min(first + kDealsAJob, whole.load()); ++trial) {
            if (request_.deadline.passed()) {
              for (int seen = whole; trial < seen && !whole.compare_exchange_weak(seen, trial);) {
              }
              return;
            }
            contender.trials[trial] =
                request_.runners[worker].run(deal(trial), contender.move.candidate, 0).prospect;
          }
        });
    trials_ = whole;
    for (Contender* contender : live) contender->trials.resize(trials_);
    return trials_ == end;
  }

  [[nodiscard]] Playout deal(int trial) const {
    QuickRandom random(seed_, trial);
    const Rack kept = guess_.sample(random);
    return {request_.rules, request_.view, kept, random};
  }

  // Moves are compared deal by deal, which cancels the luck that they share. The static verdict
  // counts as one more measurement.
  void measure(Contender& contender, const Contender& leader, double chance_a_point) const {
    Mean chance;
    Mean gain;
    Mean merit;
    for (std::size_t i = 0; i < contender.trials.size(); ++i) {
      chance.add(contender.trials[i].chance - leader.trials[i].chance);
      gain.add(contender.trials[i].gain - leader.trials[i].gain);
      merit.add(contender.trials[i].merit() - leader.trials[i].merit());
    }
    const double slope = chance_a_point + Prospect::kChanceAPoint;
    const double static_gap = contender.move.worth - leader.move.worth;
    const double static_variance =
        std::pow(slope * (static_error_ + (std::abs(static_gap) / 4)), 2);
    const double variance = merit.variance(std::pow(slope * kUsualScatter, 2));
    const double trust =
        static_variance / (static_variance + variance + std::pow(slope * kUsualBias, 2));
    contender.gap = {.chance = std::lerp(static_gap * chance_a_point, chance.value(), trust),
                     .gain = std::lerp(static_gap, gain.value(), trust)};
    contender.doubt = std::sqrt(variance * static_variance / (static_variance + variance));
  }

  void compare() {
    for (int pass = 0; pass < 2; ++pass) {
      Mean chance;
      Mean gain;
      for (const Prospect& trial : contenders_.front().trials) {
        chance.add(trial.chance);
        gain.add(trial.gain);
      }
      leaders_ = {.chance = trials_ > 0 ? chance.value() : 0.5, .gain = gain.value()};
      const double chance_a_point = leaders_.chance * (1 - leaders_.chance) / scale_;
      for (Contender& contender : contenders_) {
        if (contender.is_live) measure(contender, contenders_.front(), chance_a_point);
      }
      const auto best = std::ranges::max_element(contenders_, {}, [](const Contender& contender) {
        return contender.is_live ? contender.gap.merit() : -1;
      });
      if (best == contenders_.begin() || pass == 1) break;
      std::swap(*best, contenders_.front());
    }
  }

  // At first, trials are better spent on the likely moves than on being sure of the others.
  void drop_laggards() {
    const double errors = trials_ < 200 ? 1.7 : 2.2;
    std::size_t live = live_count();
    for (Contender& contender : contenders_ | std::views::drop(1) | std::views::reverse) {
      if (!contender.is_live || live <= request_.fewest ||
          contender.move.candidate.move == request_.pinned ||
          contender.gap.merit() + (errors * contender.doubt) >= 0)
        continue;
      contender.is_live = false;
      --live;
    }
  }

  [[nodiscard]] std::vector<Appraisal> appraisals() {
    const double chance_a_point = leaders_.chance * (1 - leaders_.chance) / scale_;
    std::vector<Appraisal> all;
    for (Contender& contender : contenders_) {
      measure(contender, contenders_.front(), chance_a_point);
      // One that was dropped has too few trials to come out ahead.
      if (!contender.is_live && contender.gap.merit() > 0) contender.gap = {};
      Mean chance;
      for (const Prospect& trial : contender.trials) chance.add(trial.chance);
      all.push_back(
          {.candidate = contender.move.candidate,
           .prospect = {.chance = std::clamp(leaders_.chance + contender.gap.chance, 0.0, 1.0),
                        .gain = leaders_.gain + contender.gap.gain},
           .error = std::min(
               std::sqrt(chance.variance(std::pow(chance_a_point * kUsualScatter, 2))), 0.5),
           .trials = static_cast<int>(contender.trials.size())});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const Appraisal& a) { return a.prospect.merit(); });
    return all;
  }

  const SearchRequest& request_;
  const RackGuess& guess_;
  std::uint64_t seed_;
  double scale_ = 1;
  double static_error_ = 0;  // Points by which static evaluation typically misjudges a gap.
  std::vector<Contender> contenders_;  // The leader first.
  int trials_ = 0;
  Prospect leaders_;
};

}  // namespace

std::vector<Appraisal> simulate(const SearchRequest& request, const RackGuess& guess,
                                const WinTable& wins, std::uint64_t seed, int most_trials) {
  return Simulation(request, guess, wins, seed).run(most_trials);
}

}  // namespace wordhall
