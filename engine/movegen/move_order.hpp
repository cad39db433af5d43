#pragma once

#include <vector>

#include "engine/movegen/candidate.hpp"

namespace wordhall {

// As sorting with `better_equity` does, but several times as fast on a long list.
void sort_by_equity(std::vector<Candidate>& moves);

}  // namespace wordhall
