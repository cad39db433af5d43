#pragma once

#include "engine/evaluation/features.hpp"
#include "engine/movegen/hook_board.hpp"

namespace wordhall {

// Measures what a board offers the next player: premiums within reach, and lanes for a bingo. Each
// counts by the chance that a rack from the unseen tiles can make the contact that it needs.
class Openings {
 public:
  struct Totals {
    float lanes = 0;
    float triples = 0;
  };

  Openings(const Rules& rules, const TileCounts& unseen);

  // `kept` are the letters that the player who moves after next is sure to be able to play.
  Totals measure(const HookBoard& board, LetterSet kept, feature::Vector& features) const;

 private:
  class LineSurvey;

  [[nodiscard]] float chance_of_any(LetterSet letters) const;

  const Rules& rules_;
  const TileCounts& unseen_;
  // That a rack holds at least one of so many tiles.
  std::array<float, TileSet::kMaxTiles + 1> chance_by_copies_{};
};

}  // namespace wordhall
