#pragma once

#include "bots/evaluation/positional_evaluator.hpp"
#include "engine/crossword/clues.hpp"
#include "engine/net/encoder.hpp"

namespace wordhall {

// Ranks moves by what the value net makes of the positions that they leave. Where the net cannot
// say, it ranks as a PositionalEvaluator does.
class NetEvaluator {
 public:
  using Ranked = PositionalEvaluator::Ranked;

  // All three must outlive it.
  NetEvaluator(const Rules& rules, const Lexicon& lexicon, const Values& values);

  // It needs a net that fits the rules, two players with whole racks, and tiles in the bag.
  [[nodiscard]] bool uses_net(const View& view) const;

  // The favourite first.
  std::vector<Ranked> top(const View& view, const LastMove& last, int count);
  std::vector<Ranked> rank(const View& view, const LastMove& last,
                           std::span<const Candidate> moves);
  // Only where it uses the net. The gain includes the move's own score.
  Prospect prospect_of(const View& view, const std::optional<net::OtherMove>& last,
                       const Candidate& move);

  StaticEvaluator& plain() { return positional_.plain(); }

 private:
  const ValueNet* net_;
  const Rules& rules_;
  PositionalEvaluator positional_;
  net::Encoder encoder_;
};

// Nothing if the net serves such a game.
std::optional<std::string> no_net_notice(const Values& values, const Rules& rules, int players);

}  // namespace wordhall
