#include "bots/training/leave_training.hpp"

#include <cmath>

#include "bots/evaluation/static_evaluator.hpp"
#include "engine/formats/klv.hpp"

namespace wordhall::training {
namespace {

// A random rack, and how much better its best move is than that of others on the same board.
struct RackTrial {
  Rack rack;
  float equity = 0;
};
using RackTrials = std::vector<std::vector<RackTrial>>;  // By part.

void try_racks(const Rules& rules, StaticEvaluator& evaluator, View view, QuickRandom& random,
               std::vector<RackTrial>& trials) {
  constexpr int kRacks = 8;
  Pile pool = Pile::of(rules.tiles, view.table.board.rest_of(rules.tiles.counts()));
  float sum = 0;
  for (int i = 0; i < kRacks; ++i) {
    pool.shuffle_front(rules.rack_size, random);
    view.rack = pool.front(rules.rack_size);
    trials.push_back(
        {.rack = view.rack, .equity = static_cast<float>(evaluator.best(view).equity.points())});
    sum += trials.back().equity;
  }
  for (RackTrial& trial : std::span(trials).last(kRacks))
    trial.equity -= (sum - trial.equity) / (kRacks - 1);
}

RackTrials gather_trials(const Round& round) {
  RackTrials trials(Round::kParts);
  // With fewer tiles left, the racks tried on one board have too much in common.
  const int least_bag = std::min(2 * round.rules.rack_size, round.rules.tiles.counts().total() / 7);
  round.run(
      [&] {
        return std::make_unique<StaticEvaluator>(round.rules, round.lexicon, *round.values.leaves);
      },
      [&](StaticEvaluator& evaluator, std::size_t part, QuickRandom random) {
        Playout game(round.rules, QuickRandom(random.below(INT32_MAX), random.below(INT32_MAX)));
        while (!game.is_over() && game.table().bag_size > least_bag) {
          if (!game.table().board.empty())
            try_racks(round.rules, evaluator, game.view(), random, trials[part]);
          const Candidate best = evaluator.best(game.view());
          game.play(best.move, best.score);
        }
      });
  return trials;
}

class RackModel {
 public:
  RackModel(const RackFeatures& features, const RackTrials& trials) : features_(features) {
    LeastSquares fit(features.count(), 1);
    for (const auto& part : trials) {
      for (const auto& [rack, equity] : part) {
        const RackFeatures::Terms terms = features.of(rack);
        fit.add({terms.begin(), terms.end()}, std::array<double, 1>{equity});
      }
    }
    weights_ = fit.solve(0, 20);
  }

  [[nodiscard]] float operator()(const Rack& rack) const {
    double sum = 0;
    for (const auto& [feature, value] : features_.of(rack)) sum += weights_[feature] * value;
    return static_cast<float>(sum);
  }

 private:
  const RackFeatures& features_;
  std::vector<double> weights_;
};

// The model's exact mean over every way of filling each leave from a full bag.
RackTable<float> expectations(const Round& round, const RackModel& model) {
  const TileSet& tiles = round.rules.tiles;
  RackTable<float> table(tiles, round.rules.rack_size);
  // Shared out by the first two tiles.
  std::vector<Rack> starts;
  for_each_rack(tiles, std::min(2, round.rules.rack_size),
                [&](const Rack& start) { starts.push_back(start); });
  parallel_for(starts.size(), round.threads, [&](std::size_t, std::size_t start) {
    for_each_rack(
        tiles, round.rules.rack_size, [&](const Rack& rack) { table[rack] = model(rack); },
        starts[start]);
  });
  const int total = tiles.counts().total();
  for (int size = round.rules.rack_size; size > 0; --size) {
    for_each_rack(tiles, size, [&](const Rack& rack) {
      const float value = table[rack] / static_cast<float>(total - size + 1);
      for (int i = 0; i < size; ++i) {
        const Letter tile = rack.begin()[i];
        if (i > 0 && tile == rack.begin()[i - 1]) continue;
        const int in_bag = tiles.counts()[tile] - rack.count(tile) + 1;
        table.at(size - 1, kRackNumbers.of(rack, i)) += value * static_cast<float>(in_bag);
      }
    });
  }
  return table;
}

// How far the trials with a leave stood above the model.
struct Surplus {
  double sum = 0;
  double trials = 0;

  // The model counts for this many trials, so a leave that was seldom seen keeps the model's value.
  [[nodiscard]] double trusted() const { return sum / (trials + 200); }
};

RackTable<Surplus> surpluses(const Rules& rules, const RackTable<float>& expected,
                             const RackTrials& trials) {
  RackTable<Surplus> table(rules.tiles, rules.rack_size - 1);
  for (const auto& part : trials) {
    for (const auto& [rack, equity] : part) {
      const float surplus = equity - expected[rack];
      std::array<std::size_t, kMaxSubsets> numbers{};
      for (unsigned leave = 1; leave + 1 < 1U << rack.size(); ++leave) {
        const int last = 31 - std::countl_zero(leave);
        const int size = std::popcount(leave);
        numbers[leave] =
            numbers[leave ^ (1U << last)] + kRackNumbers.step(size - 1, index(rack.begin()[last]));
        Surplus& entry = table.at(size, numbers[leave]);
        entry.sum += surplus;
        entry.trials += 1;
      }
    }
  }
  return table;
}

}  // namespace

std::string learn_leaves(const Round& round, RackFeatures& features) {
  const RackTrials trials = gather_trials(round);
  features.assume(*round.values.leaves);
  const RackTable<float> expected = expectations(round, RackModel(features, trials));
  const RackTable<Surplus> seen = surpluses(round.rules, expected, trials);
  return write_klv(round.rules.tiles, round.rules.rack_size - 1, [&](const Rack& leave) {
    const double value = expected[leave] - expected[Rack()] + seen[leave].trusted();
    // Eighths are finer than the error, and make a file that compresses well.
    return static_cast<float>(std::round(value * 8) / 8);
  });
}

}  // namespace wordhall::training
