#pragma once

#include "engine/base/random.hpp"
#include "engine/club/roster.hpp"

namespace wordhall::club {

struct PairingOrder {
  // The next, unless it is given. In one that is paired, the games below take the place of others,
  // and whoever is then without a game is paired.
  std::optional<int> round;
  std::optional<std::string> division;  // Otherwise each that is ready.
  std::optional<Method> method;
  std::vector<std::array<int, 2>> games;  // Set by hand, with the starter first.
  std::vector<int> byes;
  bool ahead = false;  // Though results are missing.
};

// The round that the order is about.
int round_to_pair(const Event& event, const PairingOrder& order);
// Every draw of lots follows from the secret.
Said pair_round(Event& event, const PairingOrder& order, const Secret& secret);
// The last round, which must have no results.
Said unpair_round(Event& event, const std::optional<std::string>& division);

}  // namespace wordhall::club
