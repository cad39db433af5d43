#pragma once

#include "bots/evaluation/static_evaluator.hpp"
#include "engine/formats/gcg_decisions.hpp"
#include "engine/lexicon/familiarity.hpp"
#include "protocol/messages/study.hpp"

namespace wordhall {

// Finds the turns at which one play is far better than any other, by score and leave.
class PuzzleFinder {
 public:
  using Puzzle = protocol::reply::Puzzle;

  // The rules, lexicon and leaves must outlive it.
  PuzzleFinder(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves);

  std::optional<Puzzle> at(const gcg::Decision& decision);
  // In one game of static play.
  std::vector<Puzzle> in_self_play(std::uint64_t seed, int game);

  // The word of the best move, if that was a bingo and the player made none.
  std::optional<Word> missed_bingo(const gcg::Decision& decision);

 private:
  [[nodiscard]] bool is_bingo(const View& view, const Move& move) const;
  std::vector<protocol::Theme> themes_of(const View& view, const Candidate& answer);

  const Rules& rules_;
  const Lexicon& lexicon_;
  Familiarity familiarity_;
  StaticEvaluator evaluator_;
};

inline bool has_theme(const PuzzleFinder::Puzzle& puzzle, std::optional<protocol::Theme> theme) {
  return !theme || std::ranges::count(puzzle.themes, *theme) > 0;
}

}  // namespace wordhall
