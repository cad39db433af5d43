#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/base/random.hpp"
#include "engine/game/seat.hpp"

// The events that more than one game has.

namespace wordhall {

enum class EndReason : std::uint8_t {
  kOut,
  kScoreless,
  kResigned,
  kTime,
  kLeft,
  kOwner,
  kAborted,
  kFull,
  kFinished
};

enum class PassCause : std::uint8_t { kChoice, kTimeout, kPenalty };

enum class Offence : std::uint8_t { kChallenge, kOvertime };

namespace event {

struct Started {
  int players = 0;
  std::optional<Secret> shuffle;  // Only the host has it.
  bool operator==(const Started&) const = default;
};

struct Passed {
  Seat seat{};
  PassCause cause = PassCause::kChoice;
  bool operator==(const Passed&) const = default;
};

struct Resigned {
  Seat seat{};
  EndReason reason = EndReason::kResigned;  // Or kTime, or kLeft.
  bool operator==(const Resigned&) const = default;
};

struct Penalised {
  Seat seat{};
  Offence offence = Offence::kChallenge;
  int points = 0;  // Zero or less.
  bool loses_turn = false;
  bool operator==(const Penalised&) const = default;
};

struct Ended {
  EndReason reason = EndReason::kOut;
  std::vector<Seat> winners;
  bool operator==(const Ended&) const = default;
};

}  // namespace event
}  // namespace wordhall
