#pragma once

#include <chrono>

#include "bots/levels/strategy.hpp"
#include "engine/boggle/puzzle.hpp"
#include "engine/lexicon/familiarity.hpp"

namespace wordhall {

struct TimedWord {
  std::chrono::milliseconds after;  // Since the grid was shown.
  Word word;
};

// The words that a player of that level finds in the time, and when. `lexicon` is in the letters
// of the dice.
std::vector<TimedWord> plan_search(Level level, const boggle::Puzzle& puzzle,
                                   const Lexicon& lexicon, const Familiarity& familiarity,
                                   std::chrono::seconds time, Random random);

}  // namespace wordhall
