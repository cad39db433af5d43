#pragma once

#include "bots/levels/strategy.hpp"

namespace wordhall {

std::unique_ptr<Strategy> make_champion_strategy(const Rules& rules, const Knowledge& knowledge,
                                                 std::size_t threads);

}  // namespace wordhall
