#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/crossword/view.hpp"

namespace wordhall {

std::optional<EndReason> reason_to_end(const Rules& rules, const PublicState& table);

// Appends the rack adjustments and the result. A resigned player's rack takes no part.
void append_ending(const Rules& rules, PublicState table, std::span<const Rack> racks,
                   EndReason reason, std::vector<Event>& events);

}  // namespace wordhall
