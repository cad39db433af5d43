#pragma once

#include "protocol/host/hall/hall_state.hpp"

// The games of a club event that are played online.

namespace wordhall::protocol {

void restore_event_tables(HallState& hall, HostedEvent& club, Database& database);
// Opens a table for each game that is due, and closes those that are no longer wanted.
void arrange_event_tables(HallState& hall, HostedEvent& club);
// After any change to a table. Its start and its result go into the event.
void note_event_table(HallState& hall, const Table& table);

}  // namespace wordhall::protocol
