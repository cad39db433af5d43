#pragma once

#include "engine/base/choice.hpp"
#include "engine/base/random.hpp"
#include "engine/boggle/grid.hpp"
#include "engine/tiles/tile_set.hpp"

namespace wordhall::boggle {

inline constexpr int kSmallestRoll = 3;
inline constexpr int kLargestRoll = 6;
inline constexpr Choices<Dice, 3> kDice{{"standard", "big", "super_big"}};
inline constexpr Choices<Scoring, 2> kScorings{{"standard", "long_words"}};

// A square grid from the language's dice in corpus/dice/ or, if it has none, from letters as
// common as its tiles. One with too few or too many vowels to be any fun is shaken again.
Grid roll(int side, const TileSet& letters, const Secret& secret);
// With those dice, if the language has them. A small grid takes some, and a large one some twice.
Grid roll(int side, const TileSet& letters, const Secret& secret, Dice dice);

}  // namespace wordhall::boggle
