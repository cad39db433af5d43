#pragma once

#include <string_view>

#include "engine/crossword/view.hpp"

namespace wordhall::cli {

// Reads a move as a person types it. In notation, lower case means a blank; but people who type a
// whole word that way mean their tiles, so here it takes a blank only for a letter that they lack.
// At a keyboard, the same goes for a word with only its first letter in capitals.
Result<Move> read_typed_move(std::string_view text, const Rules& rules, const View& view,
                             bool first_capital_is_habit = false);

}  // namespace wordhall::cli
