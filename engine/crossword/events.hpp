#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "engine/base/random.hpp"
#include "engine/crossword/move.hpp"

namespace wordhall {

// Seat 0 moves first.
enum class Seat : std::uint8_t {};

constexpr int index(Seat seat) { return static_cast<int>(seat); }

// Tiles whose number everyone knows, and whose faces only their holder does.
struct Concealed {
  int count = 0;
  std::optional<Rack> faces;

  static Concealed of(const Rack& rack) { return {.count = rack.size(), .faces = rack}; }
  bool operator==(const Concealed&) const = default;
};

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

// To each, a yes is in the play's favour.
enum class Question : std::uint8_t {
  kApprove,    // To the others: do you accept these words?
  kCheck,      // To their programs: does your dictionary have them?
  kKeep,       // To the mover: somebody's dictionary lacks one; do you stand by the play?
  kChallenge,  // To the others: do you let it stand unchallenged?
  kJudge,      // To the others: it is challenged; are they words?
};

// A play, or a letter's claims, waiting for the players' say.
struct Review {
  Question question = Question::kApprove;
  Play play;  // Not on the board yet. Unused in the game of letters.
  int score = 0;
  std::vector<Word> words;  // In the game of letters, only the first is in question.
  std::optional<Seat> challenger;
  bool operator==(const Review&) const = default;
};

namespace event {

struct Started {
  int players = 0;
  std::optional<Secret> shuffle;  // Only the host has it.
  bool operator==(const Started&) const = default;
};
struct Dealt {
  Seat seat{};
  Concealed drawn;
  bool operator==(const Dealt&) const = default;
};
struct Played {
  Seat seat{};
  Play play;
  int score = 0;
  Concealed drawn;
  bool operator==(const Played&) const = default;
};
struct Exchanged {
  Seat seat{};
  Concealed returned;
  Concealed drawn;
  bool operator==(const Exchanged&) const = default;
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
struct Offered {
  Seat seat{};
  Review review;
  bool operator==(const Offered&) const = default;
};
struct Asked {
  Question question = Question::kApprove;
  std::optional<Seat> challenger;
  bool operator==(const Asked&) const = default;
};
struct Withdrawn {
  Seat seat{};
  bool turn_lost = false;
  bool operator==(const Withdrawn&) const = default;
};
struct Penalised {
  Seat seat{};
  Offence offence = Offence::kChallenge;
  int points = 0;  // Zero or less.
  bool loses_turn = false;
  bool operator==(const Penalised&) const = default;
};
struct Lettered {
  Seat seat{};
  Square at;
  Letter letter{};
  std::vector<Word> claims;
  bool operator==(const Lettered&) const = default;
};
struct Judged {
  Seat seat{};
  Word word;
  int points = 0;  // None if the claim is rejected.
  bool operator==(const Judged&) const = default;
};
// At the end: the seat gains the others' tiles, or loses its own.
struct RackScored {
  Seat seat{};
  Rack tiles;
  int points = 0;
  bool went_out = false;
  bool operator==(const RackScored&) const = default;
};
struct Ended {
  EndReason reason = EndReason::kOut;
  std::vector<Seat> winners;
  bool operator==(const Ended&) const = default;
};

}  // namespace event

using Event =
    std::variant<event::Started, event::Dealt, event::Played, event::Exchanged, event::Passed,
                 event::Resigned, event::Offered, event::Asked, event::Withdrawn, event::Penalised,
                 event::Lettered, event::Judged, event::RackScored, event::Ended>;

// The event without what that seat, or a spectator, may not know.
Event seen_by(std::optional<Seat> viewer, Event event);

}  // namespace wordhall
