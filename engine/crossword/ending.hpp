#pragma once

#include "engine/crossword/game.hpp"

namespace wordhall::crossword {

// `table` is as the action left it.
std::optional<EndReason> reason_to_end(const Rules& rules, const PublicState& table,
                                       const Action& action);

// Appends the rack adjustments, the time penalties and the result. A resigned player's rack takes
// no part.
void append_ending(const Rules& rules, PublicState table, std::span<const Rack> racks,
                   const TimePenalties& penalties, EndReason reason, std::vector<Event>& events);

}  // namespace wordhall::crossword
