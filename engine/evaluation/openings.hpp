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

  // What lines have been found to add. A turn's moves leave most lines as they were, or alike.
  // It holds for one Openings, and must be cleared for the next.
  class Memo {
   public:
    void clear();

   private:
    friend class Openings;

    struct Term {
      int feature = 0;
      float amount = 0;
    };
    // It counts only if one of these letters is kept.
    struct OwnTerm {
      LetterSet letters;
      Term term;
    };
    struct Survey {
      std::uint64_t key = 0;
      std::uint32_t first = 0;
      std::uint32_t count = 0;
      std::uint32_t first_own = 0;
      std::uint32_t own_count = 0;
    };

    std::array<Survey, 256> surveys_{};
    std::vector<Term> terms_;
    std::vector<OwnTerm> own_terms_;
  };

  Openings(const Rules& rules, const TileCounts& unseen);

  // `kept` are the letters that the player who moves after next is sure to be able to play.
  Totals measure(const HookBoard& board, LetterSet kept, feature::Vector& features) const;
  Totals measure(const HookBoard& board, LetterSet kept, feature::Vector& features,
                 Memo& memo) const;

 private:
  class LineSurvey;

  [[nodiscard]] float chance_of_any(LetterSet letters) const;

  const Rules& rules_;
  const TileCounts& unseen_;
  // That a rack holds at least one of so many tiles.
  std::array<float, TileSet::kMaxTiles + 1> chance_by_copies_{};
  LetterSet dear_;  // The unseen letters that are worth over two points.
};

}  // namespace wordhall
