#pragma once

#include "bots/evaluation/net_evaluator.hpp"
#include "bots/search/replies.hpp"
#include "engine/crossword/playout.hpp"

namespace wordhall {

// What a search found out about a move.
struct Appraisal {
  Candidate candidate;
  Prospect prospect;
  double error = 0;  // The standard error of the chance.
  int trials = 0;
  bool is_rough = false;  // It was searched less deeply than the best move.
  std::vector<UsualReply> replies;
  double doubt = 0;  // The standard error of its gap to the best move, in chance.
};

// One thread's means of trying moves out. The rules, lexicon and values must outlive it.
class alignas(128) TrialRunner {
 public:
  struct Finding {
    Prospect prospect;
    bool settled = true;  // More effort would not change it.
    bool ended_at_once = false;
    Replies replies;
  };
  struct Depth {
    // Moves after the one tried. By default a round, or near the end all.
    std::optional<int> plies;
    // With it, the endgame search takes over once the bag is empty,
    std::optional<int> effort;
    // unless static play would end with a greater lead than this, either way.
    std::optional<int> closeness;
    // Nothing is kept from earlier trials, so the finding is the same on any thread.
    bool is_repeatable = false;
  };

  TrialRunner(const Rules& rules, const Lexicon& lexicon, const Values& values);

  // Makes the move, and then the best static moves, and asks the net about the last. A game whose
  // bag runs out is played to its end.
  Finding run(const Playout& game, const Candidate& move, Depth depth,
              const endgame::Search::StopCheck& should_stop = {});

 private:
  struct Trial;

  Candidate reply_in(const Playout& game);
  void note_reply(Trial& trial, const Candidate& reply) const;
  Finding judge_by_net(Trial& trial, const Candidate& reply);
  Finding play_endgame(Trial& trial, Depth depth, const endgame::Search::StopCheck& should_stop);
  Finding search_endgame(Trial& trial, const Position& position, Depth depth,
                         const endgame::Search::StopCheck& should_stop);
  [[nodiscard]] Prospect prospect_of(const Playout& game, Seat seat, int earlier_lead) const;
  [[nodiscard]] double chance_of(const Playout& game, Seat seat) const;
  [[nodiscard]] double standing_of(const Playout& game, Seat seat) const;

  const Rules& rules_;
  const Values& values_;
  NetEvaluator evaluator_;
  endgame::ValueTable table_;
  endgame::Search endgame_;
};

inline bool pass_ends_game(const Rules& rules, const PublicState& table) {
  return rules.scoreless_rounds > 0 &&
         table.scoreless_turns + 1 >= rules.scoreless_rounds * table.active_seats().size();
}

// With the game over, or as good as: a half for a tie.
constexpr double chance_with_final_lead(int lead) { return (std::clamp(lead, -1, 1) + 1) / 2.0; }
// For an endgame that has been searched.
double chance_with_lead(int lead, bool proven);

}  // namespace wordhall
