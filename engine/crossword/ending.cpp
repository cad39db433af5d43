#include "engine/crossword/ending.hpp"

#include <climits>

#include "engine/letters/letter_game.hpp"

namespace wordhall {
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

std::vector<Seat> leaders(const PublicState& table) {
  int best = INT_MIN;
  for (const Seat seat : table.active_seats()) best = std::max(best, table[seat].score);
  std::vector<Seat> winners;
  for (const Seat seat : table.active_seats()) {
    if (table[seat].score == best) winners.push_back(seat);
  }
  return winners;
}

}  // namespace

std::optional<EndReason> reason_to_end(const Rules& rules, const PublicState& table,
                                       const Action& action) {
  if (const auto* stop = std::get_if<Stop>(&action)) return stop->reason;
  const int active = table.active_seats().size();
  if (const auto* resign = std::get_if<Resign>(&action)) {
    const bool left = resign->reason == EndReason::kLeft;
    // Where the owner ends the game, the last one left may play on alone.
    const int fewest = left && rules.table.owner_ends ? 1 : 2;
    if (active < fewest || (left && rules.table.leaver == Leaver::kEndsGame)) return resign->reason;
  }
  if (table.review) return {};
  if (rules.game == GameKind::kLetters && letters::is_full(rules.layout, table.board))
    return EndReason::kFull;
  if (rules.game == GameKind::kCrossword && seat_that_went_out(table)) return EndReason::kOut;
  if (rules.scoreless_rounds > 0 && table.scoreless_turns >= rules.scoreless_rounds * active) {
    return EndReason::kScoreless;
  }
  return {};
}

event::Ended verdict_on(const PublicState& table, EndReason reason) {
  if (reason == EndReason::kAborted) return {.reason = reason};
  return {.reason = reason, .winners = leaders(table)};
}

void append_ending(const Rules& rules, PublicState table, std::span<const Rack> racks,
                   const TimePenalties& penalties, EndReason reason, std::vector<Event>& events) {
  if (reason == EndReason::kAborted) {
    events.emplace_back(verdict_on(table, reason));
    return;
  }
  const bool played_out = reason == EndReason::kOut || reason == EndReason::kScoreless;
  if (played_out && rules.game == GameKind::kCrossword && rules.end_racks != EndRacks::kIgnore) {
    for (const event::RackScored& adjustment : rack_adjustments(rules, table, racks)) {
      evolve(rules, table, events.emplace_back(adjustment));
    }
  }
  for (int seat = 0; seat < table.seats.size(); ++seat) {
    if (penalties[seat] == 0) continue;
    evolve(rules, table,
           events.emplace_back(event::Penalised{.seat = static_cast<Seat>(seat),
                                                .offence = Offence::kOvertime,
                                                .points = -penalties[seat]}));
  }
  events.emplace_back(verdict_on(table, reason));
}

}  // namespace wordhall
