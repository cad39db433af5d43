#pragma once

#include "protocol/host/hall/hall_state.hpp"

// The end of each of the hall's steps.

namespace wordhall::protocol {

// Hands the store what has changed. Whatever is sent after this waits until that is on disk.
void record_changes(HallState& hall);
// Does that, tells everybody concerned, and clears away the tables that are done with.
void publish_changes(HallState& hall);
// Tells whoever runs the host of a game that has ended, or is about to be lost.
void report_game(HallState& hall, const Table& table);

}  // namespace wordhall::protocol
