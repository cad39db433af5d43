#pragma once

#include "engine/crossword/playout.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall::training {

// How a rack differs from those that the same leave might have drawn: in each face, and then in its
// bingos and its balance. Each number is zero on average, whatever the position, so any multiple of
// it can be taken off a game's result. That leaves the truth as it was, with less noise.
using DrawLuck = std::array<float, kMaxLetters + 1 + 7>;

// `bag` is as it was before the draw.
DrawLuck luck_of_draw(const TileSet& tiles, const Lexicon& lexicon, const Rack& leave,
                      const Rack& filled, Pile bag, QuickRandom& random);

}  // namespace wordhall::training
