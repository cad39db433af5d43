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

enum class EndReason : std::uint8_t { kOut, kScoreless, kResigned };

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
  bool operator==(const Passed&) const = default;
};
struct Resigned {
  Seat seat{};
  bool operator==(const Resigned&) const = default;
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

using Event = std::variant<event::Started, event::Dealt, event::Played, event::Exchanged,
                           event::Passed, event::Resigned, event::RackScored, event::Ended>;

// The event without what that seat, or a spectator, may not know.
Event seen_by(std::optional<Seat> viewer, Event event);

}  // namespace wordhall
