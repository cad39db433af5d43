#pragma once

#include "protocol/host/hall/hall_state.hpp"

namespace wordhall::protocol {

// Little and often, since every reply waits for the store.
inline constexpr Millis kTimeBetweenCleanups = from_seconds(10);

// Clears away what would pile up in a hall that nobody tends: abandoned games, old records, and the
// replies kept for people who have long gone.
void clean_up(HallState& hall);

}  // namespace wordhall::protocol
