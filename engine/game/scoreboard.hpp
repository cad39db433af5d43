#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/base/inline_vector.hpp"
#include "engine/game/actions.hpp"
#include "engine/game/table_rules.hpp"

namespace wordhall {

struct Standing {
  int score = 0;
  int rack_size = 0;
  bool resigned = false;
  int turns_owed = 0;
  bool removed = false;  // They left, and their score went with them.
  bool operator==(const Standing&) const = default;
};

using Standings = InlineVector<Standing, kMaxPlayers>;
using Seats = InlineVector<Seat, kMaxPlayers>;

// Each with the points of their handicap.
Standings opening_standings(const TableRules& rules, int players);
// Those who have not resigned, in order.
Seats active_in(const Standings& seats);
// The next of them, going round the table.
Seat seat_after(const Standings& seats, Seat seat);
void mark_resigned(const TableRules& rules, Standings& seats, const event::Resigned& event);
// `seats` are as the resignation left them.
bool resignation_ends_game(const TableRules& rules, const Standings& seats, EndReason reason);
// By the scores as they stand.
event::Ended result_by_scores(const Standings& seats, EndReason reason);
std::vector<event::Penalised> overtime_penalties(const Standings& seats,
                                                 const TimePenalties& penalties);

// What every game keeps count of.
struct Scoreboard {
  Standings seats;
  Seat to_move{};
  int turns_taken = 0;
  std::optional<event::Ended> ending;

  Standing& operator[](Seat seat) { return seats[index(seat)]; }
  const Standing& operator[](Seat seat) const { return seats[index(seat)]; }
  [[nodiscard]] Seats active_seats() const { return active_in(seats); }
  bool operator==(const Scoreboard&) const = default;
};

}  // namespace wordhall
