#pragma once

namespace wordhall {

std::optional<EndReason> reason_to_end(const Rules& rules, const PublicState& table,
                                       const Action& action);

inline event::Ended verdict_on(const PublicState& table, EndReason reason) {
  return result_by_scores(table.seats, reason);
}

void append_ending(const Rules& rules, PublicState table, std::span<const Rack> racks,
                   const TimePenalties& penalties, EndReason reason, std::vector<Event>& events);

}  // namespace wordhall
