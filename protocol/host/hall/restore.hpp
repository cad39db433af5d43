#pragma once

#include "protocol/host/hall/hall_state.hpp"

namespace wordhall::protocol {

// Takes up the store's unfinished games and the host's match. A damaged game is reported and left
// where it is. It throws as the database does.
void restore_hall(HallState& hall, Database& database);

}  // namespace wordhall::protocol
