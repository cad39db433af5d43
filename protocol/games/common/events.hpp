#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/base/choice.hpp"
#include "engine/game/events.hpp"
#include "protocol/fields/fields.hpp"

// The events that more than one game has, as they are sent and stored (docs/protocol.md).

namespace wordhall::protocol {

// The first five are about words, and a yes is in the play's favour. Players call the rest.
enum class PollSubject : std::uint8_t {
  kApprove,
  kCheck,
  kKeep,
  kChallenge,
  kJudge,
  kPause,
  kResume,
  kAdjourn,
  kAbort,
  kUndo
};

constexpr bool is_about_words(PollSubject subject) { return subject <= PollSubject::kJudge; }

inline constexpr Choices<PollSubject, 10> kPollSubjects{{"approve", "check", "keep", "challenge",
                                                         "judge", "pause", "resume", "adjourn",
                                                         "abort", "undo"}};
inline constexpr Choices<EndReason, 9> kEndReasons{
    {"out", "scoreless", "resigned", "time", "left", "owner", "aborted", "full", "finished"}};
inline constexpr Choices<PassCause, 3> kPassCauses{{"choice", "timeout", "penalty"}};
inline constexpr Choices<Offence, 2> kOffences{{"challenge", "overtime"}};

constexpr const auto& names_of(PollSubject /*any*/) { return kPollSubjects; }
constexpr const auto& names_of(EndReason /*any*/) { return kEndReasons; }
constexpr const auto& names_of(PassCause /*any*/) { return kPassCauses; }
constexpr const auto& names_of(Offence /*any*/) { return kOffences; }

// Whom an event is about. Events keep it in a member called `by`.
struct SeatedPlayer {
  Seat seat{};
  std::string player;

  void fields(auto& f) {
    f("seat", seat);
    f("player", player, kHasDefault);
  }
};

// How a game of any kind ended.
struct Outcome {
  ByName<int> scores;  // In seat order.
  std::vector<std::string> winners;
  EndReason reason = EndReason::kOut;
  std::vector<std::string> forfeited;  // They resigned, left or lost on time.
  // They left, and screens show no score for them. Only the table knows, so `ended` has none.
  std::optional<std::vector<std::string>> removed;

  void fields(auto& f) {
    f("scores", scores);
    f("winners", winners);
    f("reason", reason);
    f("forfeited", forfeited);
    f("removed", removed);
  }
};

namespace notice {

struct Started {
  static constexpr std::string_view kEvent = "started";
  std::vector<std::string> players;
  std::string shuffle_hash;
  std::vector<std::string> bots;

  void fields(auto& f) {
    f("players", players);
    f("shuffle_hash", shuffle_hash, kHasDefault);
    f("bots", bots, kHasDefault);
  }
};

struct Passed {
  static constexpr std::string_view kEvent = "passed";
  SeatedPlayer by;
  PassCause cause = PassCause::kChoice;

  void fields(auto& f) {
    by.fields(f);
    f("cause", cause);
  }
};

struct Resigned {
  static constexpr std::string_view kEvent = "resigned";
  SeatedPlayer by;
  EndReason reason = EndReason::kResigned;

  void fields(auto& f) {
    by.fields(f);
    f("reason", reason);
  }
};

struct Penalised {
  static constexpr std::string_view kEvent = "penalised";
  SeatedPlayer by;
  Offence offence = Offence::kChallenge;
  int points = 0;
  bool loses_turn = false;

  void fields(auto& f) {
    by.fields(f);
    f("for", offence);
    f("points", points, kPoints);
    f("loses_turn", loses_turn);
  }
};

struct Ended {
  static constexpr std::string_view kEvent = "ended";
  std::vector<Seat> winning_seats;
  Outcome outcome;
  std::optional<ByName<std::string>> racks;
  std::string shuffle_secret;

  void fields(auto& f) {
    f("winning_seats", winning_seats);
    outcome.fields(f);
    f("racks", racks);
    f("shuffle_secret", shuffle_secret, kHasDefault);
  }
};

}  // namespace notice
}  // namespace wordhall::protocol
