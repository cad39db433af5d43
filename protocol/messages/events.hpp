#pragma once

#include "protocol/messages/games.hpp"

// The numbered events of a table: its own, and those of its game.

namespace wordhall::protocol {

enum class Phase : std::uint8_t { kWaiting, kRunning, kPaused, kAdjourned };

inline constexpr Choices<Phase, 4> kPhases{{"waiting", "running", "paused", "adjourned"}};

constexpr const auto& names_of(Phase /*any*/) { return kPhases; }

// Milliseconds left, by seat.
using ClockTimes = std::vector<std::int64_t>;

namespace notice {

struct PollOpened {
  static constexpr std::string_view kEvent = "poll";
  SeatedPlayer by;
  int poll = 0;  // The number of this event.
  PollSubject subject = PollSubject::kApprove;
  std::vector<std::string> words;
  std::vector<Seat> voters;

  void fields(auto& f) {
    by.fields(f);
    f("poll", poll, kFromOne);
    f("subject", subject);
    f("words", words);
    f("voters", voters);
  }
};

struct Voted {
  static constexpr std::string_view kEvent = "voted";
  SeatedPlayer by;
  int poll = 0;
  PollSubject subject = PollSubject::kApprove;
  bool yes = false;

  void fields(auto& f) {
    by.fields(f);
    f("poll", poll, kFromOne);
    f("subject", subject);
    f("yes", yes);
  }
};

struct PollClosed {
  static constexpr std::string_view kEvent = "poll-closed";
  int poll = 0;
  PollSubject subject = PollSubject::kApprove;
  bool yes = false;

  void fields(auto& f) {
    f("poll", poll, kFromOne);
    f("subject", subject);
    f("yes", yes);
  }
};

struct PhaseChanged {
  static constexpr std::string_view kEvent = "phase";
  Phase phase = Phase::kRunning;

  void fields(auto& f) { f("phase", phase); }
};

// The game is again as it was before event `from`, with which that player's last move began.
struct Undone {
  static constexpr std::string_view kEvent = "undone";
  SeatedPlayer by;
  int from = 0;

  void fields(auto& f) {
    by.fields(f);
    f("from", from, {.low = 2});
  }
};

// A kind that only a later version knows.
struct Unknown {
  static constexpr std::string_view kEvent = "unknown";

  void fields(auto& /*f*/) {}
};

}  // namespace notice

using EventBody = WithEventsOfGames<notice::Unknown, notice::PollOpened, notice::Voted,
                                    notice::PollClosed, notice::PhaseChanged, notice::Undone>;

struct TableEvent {
  std::optional<int> table;  // Left out in the store.
  int seq = 0;               // From 1 at each table.
  std::optional<ClockTimes> clocks;
  EventBody body;

  void fields(auto& f) {
    f.one_of(body);
    f("table", table, kFromOne);
    f("seq", seq, kFromOne);
    f("clocks", clocks, kTime);
  }

  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&body);
  }
};

// Rather than of the table.
bool is_of_game(const EventBody& event);
// Whom it is about, if anybody.
const SeatedPlayer* player_of(const EventBody& event);
// The seat that may see its secret part, if it has one.
std::optional<Seat> secret_holder(const EventBody& event);
void remove_secret(EventBody& event);

}  // namespace wordhall::protocol
