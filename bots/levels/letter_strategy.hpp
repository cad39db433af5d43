#pragma once

#include <optional>

#include "bots/levels/strategy.hpp"
#include "engine/crossword/view.hpp"
#include "engine/letters/move.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// A move in the game of letters that claims only words that the level knows; nothing if the board
// is full. It takes the most points or, from `strong` up, the best margin three moves on.
std::optional<LetterMove> choose_letter(Level level, const Rules& rules, const Knowledge& knowledge,
                                        const Board& board);

}  // namespace wordhall
