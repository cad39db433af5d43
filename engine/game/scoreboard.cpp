#include "engine/game/scoreboard.hpp"

#include <algorithm>
#include <climits>

namespace wordhall {

Standings opening_standings(const TableRules& rules, int players) {
  Standings seats;
  for (int seat = 0; seat < players; ++seat)
    seats.push_back({.score = rules.handicap_at(static_cast<Seat>(seat)).points});
  return seats;
}

Seats active_in(const Standings& seats) {
  Seats active;
  for (int seat = 0; seat < seats.size(); ++seat) {
    if (!seats[seat].resigned) active.push_back(static_cast<Seat>(seat));
  }
  return active;
}

Seat seat_after(const Standings& seats, Seat seat) {
  for (int tries = 0; tries < seats.size(); ++tries) {
    seat = static_cast<Seat>((index(seat) + 1) % seats.size());
    if (!seats[index(seat)].resigned) break;
  }
  return seat;
}

void mark_resigned(const TableRules& rules, Standings& seats, const event::Resigned& event) {
  Standing& standing = seats[index(event.seat)];
  standing.resigned = true;
  standing.removed = event.reason == EndReason::kLeft && rules.leaver == Leaver::kRemoved;
  if (standing.removed) standing.score = 0;
}

bool resignation_ends_game(const TableRules& rules, const Standings& seats, EndReason reason) {
  const bool left = reason == EndReason::kLeft;
  // Where the owner ends the game, the last one left may play on alone.
  const int fewest = left && rules.owner_ends ? 1 : 2;
  return active_in(seats).size() < fewest || (left && rules.leaver == Leaver::kEndsGame);
}

event::Ended result_by_scores(const Standings& seats, EndReason reason) {
  event::Ended ended{.reason = reason};
  if (reason == EndReason::kAborted) return ended;
  int best = INT_MIN;
  for (const Seat seat : active_in(seats)) best = std::max(best, seats[index(seat)].score);
  for (const Seat seat : active_in(seats)) {
    if (seats[index(seat)].score == best) ended.winners.push_back(seat);
  }
  return ended;
}

std::vector<event::Penalised> overtime_penalties(const Standings& seats,
                                                 const TimePenalties& penalties) {
  std::vector<event::Penalised> events;
  for (int seat = 0; seat < seats.size(); ++seat) {
    if (penalties[seat] == 0 || seats[seat].removed) continue;
    events.push_back({.seat = static_cast<Seat>(seat),
                      .offence = Offence::kOvertime,
                      .points = -penalties[seat]});
  }
  return events;
}

}  // namespace wordhall
