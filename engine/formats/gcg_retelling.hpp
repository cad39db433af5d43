#pragma once

#include <string>
#include <vector>

#include "engine/crossword/rules.hpp"
#include "engine/formats/gcg.hpp"

namespace wordhall::gcg {

// Rewrites the turns of a two-player record as a strict reader wants them: turn about, with racks
// that are possible, exact sums, 50 for a bingo, an end after six scoreless turns, and doubled
// racks for going out. Adds a sentence to `changes` for each kind of change.
Result<> retell_by_tournament_rules(Record& record, const Rules& rules,
                                    std::vector<std::string>& changes);

}  // namespace wordhall::gcg
