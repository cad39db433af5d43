#pragma once

#include <deque>

#include "bots/search/deadline.hpp"
#include "engine/endgame/search.hpp"

namespace wordhall {

// Searches a two-player endgame ever harder, until its value is proven or the time is up.
class EndgameSolver {
 public:
  struct Step {
    Move move;
    int score = 0;
  };
  struct Solution {
    endgame::Value value;
    std::vector<Step> line;  // To the end of the game.
    std::uint64_t nodes = 0;
  };

  // It starts small, and grows to about `bytes`. The rules and the lexicon must outlive it.
  EndgameSolver(const Rules& rules, const Lexicon& lexicon, std::size_t threads, std::size_t bytes);

  Solution solve(const Position& position, const Deadline& deadline);

 private:
  struct Best {
    endgame::Search::Finding finding;
    int effort = 0;
  };

  Best deepen(const Deadline& deadline);
  std::vector<Step> line_from(const Best& best, const Deadline& deadline);
  [[nodiscard]] std::uint64_t nodes() const;

  endgame::ValueTable table_;
  std::deque<endgame::Search> searches_;  // One a thread.
};

}  // namespace wordhall
