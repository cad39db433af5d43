#pragma once

#include "engine/crossword/rules.hpp"
#include "engine/evaluation/fitted_leaves.hpp"

namespace wordhall::training {

// The small model that is nearest to a table, over leaves as they come from the bag.
FittedLeaves fit_leaves(const Rules& rules, const Leaves& table, std::uint64_t seed);

}  // namespace wordhall::training
