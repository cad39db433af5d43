#pragma once

#include <array>
#include <cstdint>

#include "engine/base/choice.hpp"
#include "protocol/games/common/game.hpp"

namespace wordhall::fuzzing {

enum class Kind : std::uint8_t {
  kPlay,
  kExchange,
  kPass,
  kLetter,
  kWord,
  kFinish,
  kVote,
  kTimeout,
  kResign,
  kLoseOnTime,
  kLeave,
  kStop,
  kNonsense
};

inline constexpr Choices<Kind, 13> kKinds{{"play", "exchange", "pass", "letter", "word", "finish",
                                           "vote", "timeout", "resign", "lose_on_time", "leave",
                                           "stop", "nonsense"}};

// What the rules must make of an action, as far as whoever chose it can tell.
enum class Legality : std::uint8_t { kLegal, kIllegal, kUnknown };

constexpr Legality legal_if(bool allowed) {
  return allowed ? Legality::kLegal : Legality::kIllegal;
}

struct Action {
  Kind kind = Kind::kPass;
  protocol::GameCommand command;
  Legality legality = Legality::kLegal;
  Seat seat{};
  TimePenalties penalties{};
};

// By kind.
struct ActionCounts {
  std::array<std::int64_t, kKinds.names.size()> tried{};
  std::array<std::int64_t, kKinds.names.size()> refused{};

  void count(Kind kind, bool accepted) {
    ++tried[static_cast<std::size_t>(kind)];
    if (!accepted) ++refused[static_cast<std::size_t>(kind)];
  }
  void add(const ActionCounts& other) {
    for (std::size_t kind = 0; kind < tried.size(); ++kind) {
      tried[kind] += other.tried[kind];
      refused[kind] += other.refused[kind];
    }
  }
  bool operator==(const ActionCounts&) const = default;
};

}  // namespace wordhall::fuzzing
