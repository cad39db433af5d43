#pragma once

#include "engine/crossword/clues.hpp"
#include "engine/lexicon/lexicon.hpp"

// CGP's opcode `lm`: 8d.WORD, ex.3, pass or phony.8d.WORD.
namespace wordhall {

std::string write_last_move(const LastMove& last, const Alphabet& alphabet);

// From a whole line, whose board is `board`. Where the word does not show by dots which tiles were
// there before, as many are taken to be new as leaves a legal board.
Result<Clues> clues_in_cgp(std::string_view line, const Rules& rules, const Lexicon& lexicon,
                           const Board& board);

}  // namespace wordhall
