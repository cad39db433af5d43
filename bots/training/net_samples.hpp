#pragma once

#include "bots/training/round.hpp"

namespace wordhall::training {

// Plays the round's games, and hands over their positions as the value net sees them, with what
// came of each (docs/formats.md). A seed gives the same bytes on any number of threads.
void write_net_samples(const Round& round, const std::function<void(std::string_view)>& write);

}  // namespace wordhall::training
