#include "bots/levels/strategy.hpp"

#include "bots/evaluation/net_evaluator.hpp"
#include "bots/levels/casual_strategy.hpp"
#include "bots/levels/champion_strategy.hpp"

namespace wordhall {
namespace {

std::vector<Candidate> candidates_of(const std::vector<PositionalEvaluator::Ranked>& ranked) {
  std::vector<Candidate> moves(ranked.size());
  std::ranges::transform(ranked, moves.begin(), &PositionalEvaluator::Ranked::candidate);
  return moves;
}

class Strong final : public Strategy {
 public:
  Strong(const Rules& rules, const Lexicon& lexicon, const Values& values)
      : evaluator_(rules, lexicon, values) {}

  std::vector<Candidate> choose(const View& view, int count,
                                const Deadline& /*deadline*/) override {
    return candidates_of(evaluator_.top(view, count));
  }

 private:
  PositionalEvaluator evaluator_;
};

class Master final : public Strategy {
 public:
  Master(const Rules& rules, const Lexicon& lexicon, const Values& values)
      : rules_(rules), evaluator_(rules, lexicon, values) {}

  void observe(const crossword::Event& event) override { clues_.observe(rules_, event); }

  std::vector<Candidate> choose(const View& view, int count,
                                const Deadline& /*deadline*/) override {
    return candidates_of(evaluator_.top(view, clues_.for_mover(view.table).last, count));
  }

 private:
  const Rules& rules_;
  NetEvaluator evaluator_;
  ClueKeeper clues_;
};

class Greedy final : public Strategy {
 public:
  Greedy(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves)
      : evaluator_(rules, lexicon, leaves) {}

  std::vector<Candidate> choose(const View& view, int count,
                                const Deadline& /*deadline*/) override {
    std::vector<Candidate> moves = evaluator_.top_scoring(view, count);
    // Every exchange scores nothing, so only the leave can tell them apart.
    if (std::holds_alternative<Exchange>(moves.front().move)) return evaluator_.top(view, count);
    return moves;
  }

 private:
  StaticEvaluator evaluator_;
};

}  // namespace

std::unique_ptr<Strategy> make_strategy(Level level, const Rules& rules, const Knowledge& knowledge,
                                        std::size_t threads) {
  switch (level) {
    case Level::kBeginner:
    case Level::kEasy: return make_casual_strategy(level, rules, knowledge);
    case Level::kGreedy:
      return std::make_unique<Greedy>(rules, knowledge.lexicon, *knowledge.values.leaves);
    case Level::kMaster:
      return std::make_unique<Master>(rules, knowledge.lexicon, knowledge.values);
    case Level::kChampion: return make_champion_strategy(rules, knowledge, threads);
    case Level::kStrong: break;
  }
  return std::make_unique<Strong>(rules, knowledge.lexicon, knowledge.values);
}

}  // namespace wordhall
