#pragma once

#include <vector>

#include "engine/movegen/generator.hpp"

namespace wordhall {

// Ranks moves by score plus leave. Once the bag is empty, the tiles left on the racks take the
// leave's place. The rules, lexicon and leaves must outlive it.
class StaticEvaluator {
 public:
  StaticEvaluator(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves,
                  Instructions instructions = Instructions::kBest)
      : rules_(rules), leaves_(leaves), generator_(rules, lexicon, instructions) {}

  [[nodiscard]] Candidate best(const View& view);
  [[nodiscard]] std::vector<Candidate> top(const View& view, int count);
  // In no particular order.
  [[nodiscard]] std::vector<Candidate> all(const View& view);

  // With a pass, and the best first.
  [[nodiscard]] std::vector<Candidate> all_in_order(const View& view);
  // Of any move whose tiles are on the rack. A placement must be spelled in full.
  [[nodiscard]] Candidate appraise(const View& view, const Move& move) const;
  // Ranks by score alone, so each equity is the score.
  [[nodiscard]] std::vector<Candidate> top_scoring(const View& view, int count);

 private:
  template <class Search>
  auto with_leaves_for(const View& view, Search search) const;

  const Rules& rules_;
  const Leaves& leaves_;
  MoveGenerator generator_;
};

// An opening is as good down as across, and once is enough.
void drop_mirror_images(const View& view, std::vector<Candidate>& moves);

}  // namespace wordhall
