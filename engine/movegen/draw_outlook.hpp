#pragma once

#include "engine/movegen/leaves.hpp"

namespace wordhall {

// What drawing one tile should add to a leave's value, in points. From a full bag, that is about
// nothing.
inline float draw_outlook(const Leaves& leaves, const Rack& leave, const TileCounts& unseen) {
  InlineVector<Letter, kMaxLetters + 1> drawable;
  for (const Letter tile : LetterSet::first(kMaxLetters) | LetterSet::of(kBlank)) {
    if (unseen[tile] > 0) drawable.push_back(tile);
  }
  std::array<Equity, kLetterSlots> values{};
  leaves.value_draws(leave, {drawable.begin(), drawable.end()}, values);
  double sum = 0;
  for (int i = 0; i < drawable.size(); ++i) sum += unseen[drawable[i]] * values[i].points();
  return static_cast<float>((sum / std::max(unseen.total(), 1)) - leaves.value(leave).points());
}

}  // namespace wordhall
