#pragma once

#include <vector>

#include "engine/crossword/view.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "engine/movegen/candidate.hpp"

namespace wordhall {

// The best few moves by score and leave, with the built-in values.
std::vector<Candidate> find_hints(const Rules& rules, const Lexicon& lexicon, const View& view,
                                  int count);

}  // namespace wordhall
