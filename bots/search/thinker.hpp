#pragma once

#include "bots/search/endgame_solver.hpp"
#include "bots/search/rack_guess.hpp"
#include "bots/search/trial.hpp"

namespace wordhall {

// Looks ahead from a view by the method that suits the bag: simulation, weighing every draw, or the
// endgame search. The rules, lexicon and values must outlive it.
class Thinker {
 public:
  enum class Method : std::uint8_t { kSimulation, kDraws, kEndgame };

  struct Task {
    LastMove last;
    std::size_t wanted = 1;   // How many moves to appraise, at least.
    std::size_t watched = 1;  // How many of the best to go on with, however clear the choice.
    std::optional<Candidate> pinned;  // To be appraised too, whatever it is like.
    std::uint64_t seed = 0;
    int most_trials = 1'000'000;
  };
  struct Thought {
    Method method = Method::kSimulation;
    std::vector<Appraisal> moves;  // The best first. In an endgame, an error of zero is a proof.
  };

  Thinker(const Rules& rules, const Lexicon& lexicon, const Values& values, std::size_t threads);

  Thought think(const View& view, const Task& task, const Deadline& deadline);
  PositionalEvaluator& evaluator() { return evaluator_; }

 private:
  std::vector<PositionalEvaluator::Ranked> shortlist(const View& view, const Task& task);
  std::vector<Appraisal> solve(const Position& position, const View& view, const Task& task,
                               const Deadline& deadline);
  endgame::Value value_after(Position position, const Candidate& move, const Deadline& deadline);

  const Rules& rules_;
  const Values& values_;
  PositionalEvaluator evaluator_;
  std::deque<TrialRunner> runners_;
  EndgameSolver solver_;
};

}  // namespace wordhall
