#include "bots/strategy/strategy.hpp"

#include "bots/strategy/casual_strategy.hpp"
#include "bots/strategy/static_evaluator.hpp"

namespace wordhall {
namespace {

class Strong final : public Strategy {
 public:
  Strong(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves)
      : evaluator_(rules, lexicon, leaves) {}

  std::vector<Candidate> choose(const View& view, int count) override {
    return evaluator_.top(view, count);
  }

 private:
  StaticEvaluator evaluator_;
};

class Greedy final : public Strategy {
 public:
  Greedy(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves)
      : evaluator_(rules, lexicon, leaves) {}

  std::vector<Candidate> choose(const View& view, int count) override {
    std::vector<Candidate> moves = evaluator_.top_scoring(view, count);
    // Every exchange scores nothing, so only the leave can tell them apart.
    if (std::holds_alternative<Exchange>(moves.front().move)) return evaluator_.top(view, count);
    return moves;
  }

 private:
  StaticEvaluator evaluator_;
};

}  // namespace

std::unique_ptr<Strategy> make_strategy(Level level, const Rules& rules,
                                        const Knowledge& knowledge) {
  switch (level) {
    case Level::kBeginner:
    case Level::kEasy: return make_casual_strategy(level, rules, knowledge);
    case Level::kGreedy:
      return std::make_unique<Greedy>(rules, knowledge.lexicon, *knowledge.leaves);
    case Level::kStrong: break;
  }
  return std::make_unique<Strong>(rules, knowledge.lexicon, *knowledge.leaves);
}

}  // namespace wordhall
