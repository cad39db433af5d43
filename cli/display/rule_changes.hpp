#pragma once

#include <string>
#include <vector>

#include "engine/crossword/rules.hpp"

// What a player is asked to agree to, in plain words.

namespace wordhall::cli {

// A sentence for each player who is given anything.
std::vector<std::string> handicaps_in_words(const TableRules& rules);
// Only what differs, in whole lines.
std::string describe_changes(const Rules& rules, const Rules& before);
// The preset's name, and what differs from it.
std::string describe_proposal(const Rules& rules);

}  // namespace wordhall::cli
