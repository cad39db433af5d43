#pragma once

#include <deque>

#include "bots/search/deadline.hpp"
#include "engine/endgame/search.hpp"
#include "engine/movegen/candidate.hpp"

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

  struct Valued {
    Candidate move;
    endgame::Value value;
  };
  struct RankingTask {
    Solution best;
    std::vector<Candidate> moves;  // All that are legal, a pass among them, the likeliest first.
    std::size_t count = 1;
    std::vector<Candidate> tried;  // Listed wherever they stand.
    bool two_passes_end = true;  // As `solve` has it. Otherwise the first pass is as the rules say.
  };
  struct Ranking {
    std::vector<Valued> moves;  // The best first.
    bool is_proven = false;     // That no move left out is better than the last of the top.
  };

  // It starts small, and grows to about `bytes`. The rules and the lexicon must outlive it.
  EndgameSolver(const Rules& rules, const Lexicon& lexicon, std::size_t threads, std::size_t bytes);

  Solution solve(const Position& position, const Deadline& deadline);
  Ranking rank(const Position& position, const RankingTask& task, const Deadline& deadline);

 private:
  struct Entry;
  struct Best {
    endgame::Search::Finding finding;
    int effort = 0;
  };

  Best deepen(const Deadline& deadline);
  void search_together(int effort, std::optional<std::uint64_t> most_nodes,
                       const Deadline& deadline, Best& best);
  std::vector<Step> line_from(const Best& best, const Deadline& deadline);
  [[nodiscard]] std::uint64_t nodes() const;

  [[nodiscard]] Entry entry_for(Position position, const Candidate& move,
                                bool two_passes_end) const;
  bool revalue(std::vector<Entry>& entries, std::size_t count, int effort,
               const Deadline& deadline);

  const Rules& rules_;
  endgame::ValueTable table_;
  std::deque<endgame::Search> searches_;  // One a thread.
};

}  // namespace wordhall
