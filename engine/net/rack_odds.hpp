#pragma once

#include "engine/tiles/tile_set.hpp"

namespace wordhall::net {

// What a rack is likely to hold, when some tiles are kept and the rest come from the unseen ones.
// Letters are taken to be independent of each other.
class RackOdds {
 public:
  struct Fit {
    float chance = 0;  // That it has a tile for the square.
    float points = 0;  // Of its dearest such tile, on average.
  };

  RackOdds() = default;
  RackOdds(const TileSet& tiles, const TileCounts& unseen, const Rack& kept, int drawn);

  [[nodiscard]] Fit fit(LetterSet allowed) const;
  [[nodiscard]] Fit fit_anywhere() const { return anywhere_; }
  [[nodiscard]] float chance_of_blank() const { return 1 - missing_[index(kBlank)]; }
  [[nodiscard]] LetterSet kept() const { return kept_; }

 private:
  struct Class {
    LetterSet letters;
    int points = 0;
  };

  std::array<float, kLetterSlots> missing_{};
  InlineVector<Class, kMaxLetters> classes_;  // The dearest first.
  LetterSet kept_;
  Fit anywhere_;
};

}  // namespace wordhall::net
