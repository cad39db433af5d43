#pragma once

namespace wordhall {

void evolve(const Rules& rules, PublicState& table, const Event& event);
void evolve(const Rules& rules, View& view, const Event& event);
void evolve(Seat seat, Rack& rack, const Event& event);

}  // namespace wordhall
