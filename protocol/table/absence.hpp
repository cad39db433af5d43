#pragma once

namespace wordhall::protocol {

// What a player's comings and goings tell of who abandoned a game. No event holds it, so it is
// stored beside them.
struct Absence {
  bool left_first = false;   // Said `leave` before anybody else had gone, and has not come back.
  bool has_dropped = false;  // At any time. The host's own restart does not count.
  bool came_online = false;  // Since the game was last paused or adjourned.

  bool operator==(const Absence&) const = default;
};

}  // namespace wordhall::protocol
