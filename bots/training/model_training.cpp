#include "bots/training/model_training.hpp"

#include <ranges>

#include "bots/evaluation/positional_evaluator.hpp"
#include "bots/training/least_squares.hpp"
#include "engine/crossword/lead.hpp"

namespace wordhall::training {
namespace {

// The player to move, with a lead that includes both leaves.
struct Chance {
  int bag_size = 0;
  float lead = 0;
  float result = 0;  // 1, a half or 0.
};

struct Lessons {
  LeastSquares fit{feature::kCount, 2};
  std::vector<Chance> chances;
};

class Apprentice {
 public:
  Apprentice(const Round& round, double trust)
      : round_(round),
        trust_(trust),
        evaluator_(round.rules, round.lexicon, round.values),
        extractor_(round.rules, round.lexicon, *round.values.leaves) {}

  void play(QuickRandom random, Lessons& lessons) {
    Playout game(round_.rules, random);
    std::array<std::vector<Step>, 2> steps;
    while (!game.is_over()) {
      const std::optional<Candidate> last = evaluator_.endgame_move(game.view());
      const Candidate best = last ? *last : evaluator_.plain().best(game.view());
      if (game.table().bag_size > 0) steps[index(game.table().to_move)].push_back(step(game, best));
      game.play(best.move, best.score);
    }
    for (const int seat : {0, 1})
      learn(steps[seat], lead_of(game.table(), static_cast<Seat>(seat)), lessons);
  }

 private:
  struct Step {
    feature::Vector features{};
    int lead_after = 0;
    Chance before;
  };

  Step step(const Playout& game, const Candidate& move) {
    const Seat seat = game.table().to_move;
    const auto leave_value = [&](int whose) {
      return static_cast<float>(
          round_.values.leaves->value(game.leave_of(static_cast<Seat>(whose))).points());
    };
    const float other_leave = leave_value(1 - index(seat));
    const int lead = lead_of(game.table(), seat);
    extractor_.look_at(game.view());
    Step taken{
        .features = extractor_.after(move.move),
        .lead_after = lead + move.score,
        .before = {.bag_size = game.table().bag_size,
                   .lead = static_cast<float>(lead) + leave_value(index(seat)) - other_leave}};
    for (int first = feature::kHolding; first < feature::kSmallBag; first += feature::kHoldings)
      taken.features[first + feature::kOtherLeave] =
          other_leave * taken.features[first + feature::kConstant];
    return taken;
  }

  // Temporal-difference targets, from one player's last move back to the first.
  void learn(std::span<Step> steps, int final_lead, Lessons& lessons) const {
    int next_lead = final_lead;
    PositionModel::Forecast next;
    PositionModel::Forecast rest;
    std::vector<Term> terms;
    for (Step& step : std::views::reverse(steps)) {
      const PositionModel::Forecast own = round_.values.model.forecast(step.features);
      const double gain = next_lead - step.lead_after;
      const double surprise = gain + next.mean - own.mean;
      const std::array targets = {gain + rest.mean, (surprise * surprise) + rest.variance};
      terms.clear();
      for (int feature = 0; feature < feature::kCount; ++feature) {
        if (const float value = step.features[feature]; value != 0)
          terms.push_back({.feature = feature, .value = value});
      }
      lessons.fit.add(terms, targets);
      rest = {.mean = std::lerp(targets[0], own.mean, trust_),
              .variance = std::lerp(targets[1], own.variance, trust_)};
      next = own;
      next_lead = step.lead_after;
      step.before.result = static_cast<float>(std::clamp(final_lead, -1, 1) + 1) / 2;
      lessons.chances.push_back(step.before);
    }
  }

  const Round& round_;
  double trust_;
  PositionalEvaluator evaluator_;
  FeatureExtractor extractor_;
};

// Logistic regression by Newton's method, held lightly to a start in case there are few games.
WinTable::Row fit_row(std::span<const Chance> chances, WinTable::Row start) {
  constexpr double kUnit = 50;
  const std::array<double, 2> prior = {start.tempo / start.scale, kUnit / start.scale};
  std::array<double, 2> weights = prior;
  for (int step = 0; step < 6; ++step) {
    LeastSquares fit(2, 1);
    for (const Chance& chance : chances) {
      const double lead = chance.lead / kUnit;
      const double expected = 1 / (1 + std::exp(-weights[0] - (weights[1] * lead)));
      const double root = std::sqrt(std::max(expected * (1 - expected), 1e-6));
      const double moved = weights[0] - prior[0] + ((weights[1] - prior[1]) * lead);
      fit.add(std::array{Term{.feature = 0, .value = static_cast<float>(root)},
                         Term{.feature = 1, .value = static_cast<float>(root * lead)}},
              std::array{(root * moved) + ((chance.result - expected) / root)});
    }
    const std::vector<double> change = fit.solve(0, 2);
    weights = {prior[0] + change[0], std::max(prior[1] + change[1], 0.05)};
  }
  const double scale = kUnit / weights[1];
  return {.tempo = std::clamp(weights[0] * scale, -100.0, 100.0), .scale = scale};
}

WinTable fit_win_table(std::vector<Chance> chances) {
  std::ranges::stable_sort(chances, {}, &Chance::bag_size);
  WinTable table;
  for (int bag = 1; !chances.empty() && bag <= chances.back().bag_size; ++bag) {
    // The fuller the bag, the more alike its neighbours are.
    const int reach = bag / 10;
    const auto first = std::ranges::lower_bound(chances, bag - reach, {}, &Chance::bag_size);
    const auto last = std::ranges::upper_bound(chances, bag + reach, {}, &Chance::bag_size);
    table.rows.push_back(fit_row({first, last}, table.row(bag)));
  }
  return table;
}

}  // namespace

PositionModel learn_model(const Round& round, double trust) {
  std::vector<Lessons> parts(Round::kParts);
  round.run([&] { return std::make_unique<Apprentice>(round, trust); },
            [&](Apprentice& apprentice, std::size_t part, QuickRandom random) {
              apprentice.play(random, parts[part]);
            });
  Lessons all;
  for (const Lessons& part : parts) {
    all.fit += part.fit;
    all.chances.insert(all.chances.end(), part.chances.begin(), part.chances.end());
  }
  PositionModel model{.wins = fit_win_table(std::move(all.chances))};
  const auto narrowed = [](double weight) { return static_cast<float>(weight); };
  std::ranges::transform(all.fit.solve(0, 300), model.mean_weights.begin(), narrowed);
  std::ranges::transform(all.fit.solve(1, 300), model.variance_weights.begin(), narrowed);
  return model;
}

}  // namespace wordhall::training
