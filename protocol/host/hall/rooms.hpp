#pragma once

#include "protocol/host/hall/hall_state.hpp"

// A room is where people go through a finished game together.
namespace wordhall::protocol {

// The "no help" rules, for one who has asked nothing.
bool may_be_helped(const HallState& hall, const User& user);

[[nodiscard]] bool leads_room(const HallState& hall, const std::string& nick,
                              std::optional<int> game);
reply::Room describe_room(const HallState& hall, int game);

// To each member but the leader who may have help just now.
void show_room(HallState& hall, int game, const Notice& notice);
void tell_room(HallState& hall, int game, const Notice& notice);

void leave_room(HallState& hall, int game, const std::string& nick);
void leave_rooms(HallState& hall, const std::string& nick);

// Passes on what searches have found, and charges for those that are done.
void deliver_thoughts(HallState& hall);

}  // namespace wordhall::protocol
