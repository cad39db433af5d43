#pragma once

#include "engine/boggle/solver.hpp"
#include "properties/random_game.hpp"

// Plain twins of the fast searches. They try every word everywhere, and use no index or graph.
namespace wordhall::test {

// Best first.
std::vector<Candidate> brute_force_moves(const Setting& setting, const View& view,
                                         const Leaves& leaves);

bool are_neighbours(const boggle::Grid& grid, int a, int b, bool wrap);
// English letters only.
std::vector<Word> brute_force_boggle(const std::vector<Word>& words, const boggle::Grid& grid,
                                     const boggle::Options& options);

}  // namespace wordhall::test
