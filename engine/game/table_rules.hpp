#pragma once

#include <cstdint>

namespace wordhall {

enum class Start : std::uint8_t {
  kFull,      // When the seats are full.
  kOwner,     // When the owner says.
  kAgreed,    // When the seats are full and all accept the settings.
  kAnswered,  // When every invitee has answered or left.
};

enum class Leaver : std::uint8_t { kKeepsSeat, kRemoved, kEndsGame };

enum class ClockKind : std::uint8_t { kNone, kTurn, kGame };

// The settings that a table applies to any kind of game. Times are in seconds.
struct TableRules {
  Start start = Start::kFull;
  Leaver leaver = Leaver::kKeepsSeat;
  bool owner_ends = false;
  ClockKind clock = ClockKind::kNone;
  int clock_seconds = 0;
  int increment_seconds = 0;
  int overtime_seconds = 0;  // A game clock may run this far over, and then the game is lost.
  int overtime_penalty = 0;  // Points for each minute of it that is started.
  bool timeout_submits = false;
  int poll_seconds = 0;
  int challenge_seconds = 0;
  int grace_seconds = 0;  // Staying away longer counts as leaving.
  bool slow = false;      // Players need not be online together.
  bool rated = false;
  bool hints = false;
};

}  // namespace wordhall
