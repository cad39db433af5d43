#pragma once

#include "protocol/host/hall/hall_state.hpp"

// Clients becoming users, and ceasing to be.

namespace wordhall::protocol {

Result<reply::Welcome> log_in(HallState& hall, ConnectedClient& client,
                              const request::Hello& hello);
// A guest may be forgotten by this.
void log_out(HallState& hall, ConnectedClient& client);
// Tells it why, and hangs up.
void dismiss(HallState& hall, ConnectedClient& client, std::string_view reason);
// Likewise, on all their devices.
void dismiss(HallState& hall, const User& user, std::string_view reason);

// Queues their account for the store, unless they are a guest.
void save_user(HallState& hall, const User& user);

}  // namespace wordhall::protocol
