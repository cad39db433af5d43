#pragma once

#include "bots/evaluation/prospect.hpp"
#include "bots/evaluation/static_evaluator.hpp"
#include "engine/endgame/search.hpp"
#include "engine/evaluation/feature_extractor.hpp"
#include "engine/evaluation/values.hpp"

namespace wordhall {

// Ranks moves without looking ahead. In a game of two it goes past score plus leave, to what a move
// opens, the score, the bag and the unseen tiles, and at the end to the race to go out.
class PositionalEvaluator {
 public:
  struct Ranked {
    Candidate candidate;
    double worth = 0;                  // In points. Only differences mean anything.
    std::optional<Prospect> forecast;  // If the value net ranked it.
  };

  // All three must outlive it.
  PositionalEvaluator(const Rules& rules, const Lexicon& lexicon, const Values& values);

  // The favourite first. It is one of the best `count`, or few, by score plus leave.
  std::vector<Ranked> top(const View& view, int count);
  std::vector<Ranked> rank(const View& view, std::span<const Candidate> moves);

  // Nothing unless the other rack can be worked out.
  std::optional<Candidate> endgame_move(const View& view);
  StaticEvaluator& plain() { return plain_; }

 private:
  const Rules& rules_;
  const PositionModel& model_;
  StaticEvaluator plain_;
  FeatureExtractor extractor_;
  endgame::ValueTable table_{0};
  endgame::Search endgame_;
};

}  // namespace wordhall
