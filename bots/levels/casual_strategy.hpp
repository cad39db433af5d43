#pragma once

#include "bots/levels/strategy.hpp"

namespace wordhall {

// The levels that play as people do: with the words that they know, of which they notice some.
std::unique_ptr<Strategy> make_casual_strategy(Level level, const Rules& rules,
                                               const Knowledge& knowledge);

}  // namespace wordhall
