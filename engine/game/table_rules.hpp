#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/game/handicap.hpp"
#include "engine/game/seat.hpp"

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
  bool undo = false;              // A move can be taken back if all agree.
  bool familiar_words = false;    // Hints, bots and lists of missed words keep to those.
  bool rating_handicaps = false;  // The points of each handicap follow from the ratings.
  // Once a game has started, there is one for each seat in order, or none at all.
  std::vector<Handicap> handicaps;
  bool pondering = false;  // Bots may think on the others' time.

  [[nodiscard]] bool is_uneven() const;
  [[nodiscard]] Handicap handicap_of(std::string_view nick) const;
  [[nodiscard]] Handicap handicap_at(Seat seat) const;
  [[nodiscard]] bool gives_hints_to(std::string_view nick) const {
    return hints || handicap_of(nick).hints;
  }
  void set_handicap(const Handicap& handicap);
};

}  // namespace wordhall
