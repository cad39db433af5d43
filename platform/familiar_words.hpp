#pragma once

#include "engine/crossword/rules.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// The words that hints, bots and lists of missed words may use under these rules. For a family they
// are the familiar ones without the vulgar, where the dictionary's language says which those are.
Lexicon words_to_offer(const Rules& rules, const Lexicon& lexicon);

}  // namespace wordhall
