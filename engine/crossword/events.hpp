#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "engine/crossword/move.hpp"
#include "engine/game/events.hpp"

namespace wordhall {

// Tiles whose number everyone knows, and whose faces only their holder does.
struct Concealed {
  int count = 0;
  std::optional<Rack> faces;

  static Concealed of(const Rack& rack) { return {.count = rack.size(), .faces = rack}; }
  bool operator==(const Concealed&) const = default;
};

// To each, a yes is in the play's favour.
enum class Question : std::uint8_t {
  kApprove,    // To the others: do you accept these words?
  kCheck,      // To their programs: does your dictionary have them?
  kKeep,       // To the mover: somebody's dictionary lacks one; do you stand by the play?
  kChallenge,  // To the others: do you let it stand unchallenged?
  kJudge,      // To the others: it is challenged; are they words?
};

// A play that is waiting for the players' say.
struct Review {
  Question question = Question::kApprove;
  Play play;  // Not on the board yet.
  int score = 0;
  std::vector<Word> words;
  std::optional<Seat> challenger;
  bool operator==(const Review&) const = default;
};

namespace event {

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
// At the end: the seat gains the others' tiles, or loses its own.
struct RackScored {
  Seat seat{};
  Rack tiles;
  int points = 0;
  bool went_out = false;
  bool operator==(const RackScored&) const = default;
};
}  // namespace event

namespace crossword {

using Event = std::variant<event::Started, event::Dealt, event::Played, event::Exchanged,
                           event::Passed, event::Resigned, event::Offered, event::Asked,
                           event::Withdrawn, event::Penalised, event::RackScored, event::Ended>;

// The event without what that seat, or a spectator, may not know.
Event seen_by(std::optional<Seat> viewer, Event event);

}  // namespace crossword
}  // namespace wordhall
