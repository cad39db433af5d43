#pragma once

#include "protocol/host/hall/hall_state.hpp"

// The bots that a host starts itself. One process plays at many tables.

namespace wordhall::protocol {

Result<> seat_bot(HallState& hall, Table& table, const std::string& level);
// Unless it is running already.
void start_bot(HallState& hall, User& bot);

}  // namespace wordhall::protocol
