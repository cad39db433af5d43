#pragma once

#include <string>
#include <string_view>

#include "engine/crossword/move.hpp"
#include "engine/letters/move.hpp"
#include "engine/tiles/alphabet.hpp"

namespace wordhall {

// "8D WORD" across, "D8 WORD" down, "-ABC" to exchange, "-" to pass, and the other programs'
// spellings of these (docs/formats.md).
Result<Move> parse_move(std::string_view text, const Alphabet& alphabet,
                        Spelling spelling = Spelling::kLoose);

// The word of a placement. A dot is a tile already on the board, and parentheses mean nothing.
Result<TileRun> parse_word(std::string_view text, const Alphabet& alphabet,
                           Spelling spelling = Spelling::kLoose);

// The game of letters: "H8 A" claims every run that the letter makes; "across", "down" or "none"
// may follow.
Result<LetterMove> parse_letter_move(std::string_view text, const Alphabet& alphabet);

// As in GCG, with a dot for each tile that was on the board.
std::string dotted_word(const Play& play, const Alphabet& alphabet);

// "play", "exchange" or "pass".
std::string_view kind_of(const Move& move);

std::string to_string(const LetterMove& move, const Alphabet& alphabet);
std::string to_string(const Move& move, const Alphabet& alphabet);
std::string to_string(const TileRun& tiles, const Alphabet& alphabet,
                      Spelling spelling = Spelling::kLoose);

}  // namespace wordhall
