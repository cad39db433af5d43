#pragma once

#include <optional>

#include "engine/crossword/view.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// A move in the game of letters that claims only words of `lexicon`; nothing if the board is full.
// It takes the most points or, with `look_ahead`, the best margin three moves on.
std::optional<LetterMove> choose_letter(const Rules& rules, const Lexicon& lexicon,
                                        const Board& board, bool look_ahead);

}  // namespace wordhall
