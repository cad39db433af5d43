#pragma once

#include "engine/crossword/game.hpp"
#include "engine/letters/claims.hpp"

namespace wordhall::letters {

Result<std::vector<wordhall::Event>, Refusal> place(const wordhall::Rules& rules,
                                                    const Lexicon& lexicon,
                                                    const PublicState& table,
                                                    const LetterMove& move);

}  // namespace wordhall::letters
