#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/game/scoreboard.hpp"
#include "protocol/host/table/clocks.hpp"

namespace wordhall::protocol {

// What a player's comings and goings tell of who abandoned a game. No event holds it, so it is
// stored beside them.
struct Absence {
  bool left_first = false;   // Said `leave` before anybody else had gone, and has not come back.
  bool has_dropped = false;  // At any time. The host's own restart does not count.
  bool came_online = false;  // Since the game was last paused or adjourned.

  bool operator==(const Absence&) const = default;
};

// Whether one player of a game is at its table.
struct Attendance {
  bool away = false;                 // For any reason, even one that costs nothing.
  std::optional<Millis> away_since;  // While their grace period runs.
  bool departed = false;             // Said so, or stayed away past the grace period.
  Absence absence;
};

using SeatTest = std::function<bool(Seat)>;

// Who is to blame for a game that nobody plays any more (docs/hall.md). Each chooses among
// `active`.
std::vector<Seat> absent_from_running_game(const Seats& active, std::span<const Attendance> seats,
                                           const SeatTest& is_awaited, bool is_slow);
std::vector<Seat> absent_from_stopped_game(const Seats& active, std::span<const Attendance> seats,
                                           const SeatTest& is_person);

}  // namespace wordhall::protocol
