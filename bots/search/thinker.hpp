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

  static constexpr int kMostAppraised = 100;

  struct Thought {
    Method method = Method::kSimulation;
    std::vector<Appraisal> moves;  // The best first. In an endgame, an error of zero is a proof.
    std::vector<EndgameSolver::Step> line;  // Of best play, in an endgame.

    // Cuts the list to the best few, and any of `also`.
    void keep(std::size_t count, std::span<const Candidate> also);
  };
  struct Task {
    Clues clues;
    // For study: far more moves are tried, none is dropped for good, and all the time is used.
    bool is_thorough = false;
    std::size_t endgame_moves = 1;  // How many to value. It has no bearing on which is best.
    std::vector<Candidate>
        pinned;  // To be appraised as closely as the best, whatever they are like.
    std::uint64_t seed = 0;
    int most_trials = 1'000'000;
    std::optional<int> plies;
    std::function<void(const Thought&)> on_progress;  // It may be empty.
  };

  Thinker(const Rules& rules, const Lexicon& lexicon, const Values& values, std::size_t threads);

  Thought think(const View& view, const Task& task, const Deadline& deadline);
  // While the opponent has the move.
  void ponder(const View& view, const Deadline& deadline);
  NetEvaluator& evaluator() { return evaluator_; }

 private:
  bool has_time_for_all(const View& view, const Task& task, const Deadline& deadline);
  std::vector<PositionalEvaluator::Ranked> shortlist(const View& view, const Task& task,
                                                     const Deadline& deadline);
  Thought solve(const Position& position, const View& view, const Task& task,
                const Deadline& deadline);

  const Rules& rules_;
  const Values& values_;
  NetEvaluator evaluator_;
  std::deque<TrialRunner> runners_;
  EndgameSolver solver_;
};

}  // namespace wordhall
