#pragma once

#include "protocol/host/hall/hall_state.hpp"

namespace wordhall::protocol {

// Starts the table's game if it is ready, lets its time pass, and hands what is new to the store or
// the organiser. A result changes the ratings. Nothing is said yet.
void record_table(HallState& hall, Tables::Entry& entry);

// Whether its result will count.
bool is_rated(HallState& hall, const Table& table);

}  // namespace wordhall::protocol
