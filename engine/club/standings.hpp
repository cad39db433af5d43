#pragma once

#include "engine/club/event.hpp"
#include "engine/competition/standings.hpp"

namespace wordhall::club {

// What a finished round was worth to a player.
struct Reckoning {
  std::optional<Outcome> outcome;  // A missed round may be none of them.
  int spread = 0;                  // Within the cap.
  int uncapped_spread = 0;
};

std::optional<Reckoning> reckon(const Event& event, int id, int round);

struct Tally {
  int id = 0;
  int number = 0;  // In the division, from 1.
  int rank = 0;
  int wins = 0;
  int losses = 0;
  int ties = 0;
  int byes = 0;  // Finished rounds with no game.
  int spread = 0;
  int uncapped_spread = 0;

  [[nodiscard]] double points() const { return wins + (ties / 2.0); }
  [[nodiscard]] competition::Merit merit() const {
    return {.half_points = (2 * wins) + ties, .spread = spread};
  }
};

Tally tally_of(const Event& event, int id, int last_round = kMaxRounds);
// Best first.
std::vector<Tally> standings(const Event& event, std::string_view division,
                             int last_round = kMaxRounds);

}  // namespace wordhall::club
