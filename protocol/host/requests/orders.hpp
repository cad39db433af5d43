#pragma once

#include "protocol/host/hall/hall_state.hpp"

namespace wordhall::protocol {

// For whoever runs the host.
Result<Reply> carry_out(HallState& hall, const Order& order);

}  // namespace wordhall::protocol
