#pragma once

#include "protocol/host/table/running_game.hpp"

namespace wordhall::protocol {

// A viewer with no seat is a spectator.
GameStanding standing_of(const RunningGame& game, std::optional<Seat> viewer, Millis now);

}  // namespace wordhall::protocol
