#pragma once

#include <array>

#include "engine/game/events.hpp"

// What can be done in any game, beside its own moves.

namespace wordhall {

struct Resign {
  EndReason reason = EndReason::kResigned;  // Or kTime, or kLeft.
};

// The answer to the question under review.
struct Verdict {
  bool yes = true;
  Seat objector{};
};

// Ends the game now.
struct Stop {
  EndReason reason = EndReason::kOwner;
};

// What each seat would lose for overtime, were the game to end with this action.
using TimePenalties = std::array<int, kMaxPlayers>;

}  // namespace wordhall
