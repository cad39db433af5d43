#pragma once

#include "bots/search/rack_guess.hpp"
#include "engine/crossword/playout.hpp"

namespace wordhall {

// One way in which the unseen tiles may lie: first the mover's draw, then the rest of the bag.
struct Draw {
  Pile unseen;
  double share = 0;
};

// Every way of sharing the unseen tiles among a draw of that many, the rest of the bag and the one
// opponent, who holds `shown`. The rest of the bag is in one order, chosen at random.
std::vector<Draw> possible_draws(const Rules& rules, const View& view, const Rack& shown,
                                 const RackGuess& guess, int drawn);

}  // namespace wordhall
