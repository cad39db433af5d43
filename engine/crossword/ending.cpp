#include "engine/crossword/ending.hpp"

#include <climits>

namespace wordhall::crossword {
namespace {

std::optional<Seat> seat_that_went_out(const PublicState& table) {
  for (const Seat seat : table.active_seats()) {
    if (table[seat].rack_size == 0) return seat;
  }
  return {};
}

std::vector<event::RackScored> rack_adjustments(const Rules& rules, const PublicState& table,
                                                std::span<const Rack> racks) {
  const auto out = seat_that_went_out(table);
  const bool doubled = out && rules.end_racks == EndRacks::kDouble;
  std::vector<event::RackScored> adjustments;
  Rack left;
  for (const Seat seat : table.active_seats()) {
    if (seat == out) continue;
    const Rack& rack = racks[index(seat)];
    if (out) left.add(rack);
    if (doubled) continue;
    adjustments.push_back({.seat = seat, .tiles = rack, .points = -rules.tiles.points(rack)});
  }
  if (out && !left.empty()) {
    adjustments.insert(adjustments.begin(), {.seat = *out,
                                             .tiles = left,
                                             .points = (doubled ? 2 : 1) * rules.tiles.points(left),
                                             .went_out = true});
  }
  return adjustments;
}

}  // namespace

std::optional<EndReason> reason_to_end(const Rules& rules, const PublicState& table,
                                       const Action& action) {
  if (const auto* stop = std::get_if<Stop>(&action)) return stop->reason;
  const int active = table.active_seats().size();
  const auto* resign = std::get_if<Resign>(&action);
  if (resign != nullptr && resignation_ends_game(rules.table, table.seats, resign->reason))
    return resign->reason;
  if (table.review) return {};
  if (seat_that_went_out(table)) return EndReason::kOut;
  if (rules.scoreless_rounds > 0 && table.scoreless_turns >= rules.scoreless_rounds * active) {
    return EndReason::kScoreless;
  }
  return {};
}

void append_ending(const Rules& rules, PublicState table, std::span<const Rack> racks,
                   const TimePenalties& penalties, EndReason reason, std::vector<Event>& events) {
  if (reason == EndReason::kAborted) {
    events.emplace_back(result_by_scores(table.seats, reason));
    return;
  }
  const bool played_out = reason == EndReason::kOut || reason == EndReason::kScoreless;
  if (played_out && rules.end_racks != EndRacks::kIgnore) {
    for (const event::RackScored& adjustment : rack_adjustments(rules, table, racks)) {
      evolve(rules, table, events.emplace_back(adjustment));
    }
  }
  for (const event::Penalised& penalty : overtime_penalties(table.seats, penalties))
    evolve(rules, table, events.emplace_back(penalty));
  events.emplace_back(result_by_scores(table.seats, reason));
}

}  // namespace wordhall::crossword
