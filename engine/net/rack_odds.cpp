#include "engine/net/rack_odds.hpp"

namespace wordhall::net {

RackOdds::RackOdds(const TileSet& tiles, const TileCounts& unseen, const Rack& kept, int drawn) {
  constexpr int kMostCopies = 16;
  const int total = unseen.total();
  std::array<float, kMostCopies + 1> missing_all{1};
  for (int copies = 0; copies < kMostCopies && copies < total - drawn; ++copies) {
    missing_all[copies + 1] = missing_all[copies] * static_cast<float>(total - copies - drawn) /
                              static_cast<float>(total - copies);
  }
  for (const Letter tile : kept) kept_.insert(tile);
  for (const Letter tile : tiles.faces()) {
    const float missing = missing_[index(tile)] =
        kept_.contains(tile) ? 0 : missing_all[std::clamp(unseen[tile], 0, kMostCopies)];
    if (tile == kBlank || missing == 1) continue;
    auto* found = std::ranges::find(classes_, tiles.points(tile), &Class::points);
    if (found == classes_.end()) classes_.push_back({.points = tiles.points(tile)});
    found->letters.insert(tile);
  }
  std::ranges::sort(classes_, std::greater(), &Class::points);
  anywhere_ = fit(tiles.alphabet().letters());
}

RackOdds::Fit RackOdds::fit(LetterSet allowed) const {
  if (allowed.empty()) return {};
  float none = 1;
  float points = 0;
  for (const Class& equals : classes_) {
    const float none_dearer = none;
    for (const Letter letter : allowed& equals.letters) none *= missing_[index(letter)];
    points += (none_dearer - none) * static_cast<float>(equals.points);
  }
  // Players are loth to spend a blank on it.
  return {.chance = 1 - (none * (1 - (chance_of_blank() / 2))), .points = points};
}

}  // namespace wordhall::net
