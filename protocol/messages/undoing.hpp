#pragma once

#include <set>
#include <span>

#include "protocol/messages/events.hpp"

// Moves that were taken back stay in a table's log, and the game is what the rest make it.

namespace wordhall::protocol {

// The numbers of the events that no longer count, with those of the undoings themselves.
std::set<int> undone_events(std::span<const TableEvent> log);

// The number of the event with which that seat's last move began. There is none if somebody has
// left the game since.
std::optional<int> start_of_last_move(std::span<const TableEvent> log, Seat seat);

}  // namespace wordhall::protocol
