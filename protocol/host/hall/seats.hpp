#pragma once

#include "protocol/host/hall/hall_state.hpp"

// Bringing users to tables, and taking them away.

namespace wordhall::protocol {

// It gets its number, and the hall's dictionary. Its secret follows from the hall's unless given.
Table& open_table(HallState& hall, Table::Settings settings, Seating seating,
                  const std::optional<Secret>& secret = {});

// On all their devices at once. Those that follow the table already go on as they were.
void bring_to_table(HallState& hall, User& user, Table& table, Table::Arrival arrival);
// For the client that asked, which is sent the events after number `seen`. If its user was not at
// the table, their other devices follow it too.
void follow_table(HallState& hall, ConnectedClient& client, Table& table, std::size_t seen = 0);

// Unless they have a seat there.
void send_invitation(HallState& hall, Table& table, UserListing from, const User& user,
                     int seconds);

// Leaves every table that has not started, other than this one.
void leave_waiting_tables(HallState& hall, User& user, int kept);

// A game that starts at once between these users, who must be online, in this order of play.
void arrange_game(HallState& hall, std::span<const std::string> nicks, const Secret& secret);

UserStatus status_of(const HallState& hall, const User& user);
// Their profile with that status.
UserListing listing_of(const HallState& hall, const User& user);

}  // namespace wordhall::protocol
