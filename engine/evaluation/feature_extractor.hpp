#pragma once

#include "engine/crossword/view.hpp"
#include "engine/evaluation/openings.hpp"
#include "engine/movegen/leaves.hpp"

namespace wordhall {

// Describes the position that a move would leave, from what the mover can see. The rules, lexicon
// and leaves must outlive it.
class FeatureExtractor {
 public:
  FeatureExtractor(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves)
      : rules_(rules), leaves_(leaves), board_(rules, lexicon, HookBoard::Use::kBrief) {}
  FeatureExtractor(const FeatureExtractor&) = delete;
  FeatureExtractor& operator=(const FeatureExtractor&) = delete;
  ~FeatureExtractor() = default;

  void look_at(const View& view);
  // The move must be legal there, and a placement spelled in full.
  feature::Vector after(const Move& move);

 private:
  struct LeaveWorth {
    Rack leave;
    float value = 0;
    float outlook = 0;
  };

  LeaveWorth worth_of(const Rack& leave);
  [[nodiscard]] float outlook_of(const Rack& leave) const;

  const Rules& rules_;
  const Leaves& leaves_;
  HookBoard board_;
  View view_;
  TileCounts unseen_;
  std::optional<Openings> openings_;
  Openings::Memo surveyed_;
  float pool_quality_ = 0;
  std::vector<LeaveWorth> known_leaves_;  // A turn's best moves have few leaves between them.
};

}  // namespace wordhall
