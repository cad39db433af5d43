#pragma once

#include <algorithm>
#include <map>

#include "protocol/messages/events.hpp"

namespace wordhall::protocol {

// A question to which all must say yes.
struct Poll {
  int number = 0;  // That of the event that opened it.
  PollSubject subject = PollSubject::kApprove;
  std::vector<std::string> words;
  std::vector<Seat> waiting_for;

  void fields(auto& f) {
    f("poll", number, kFromOne);
    f("subject", subject);
    f("words", words);
    f("voters", waiting_for);
  }

  [[nodiscard]] bool awaits(Seat seat) const { return std::ranges::count(waiting_for, seat) > 0; }
  bool operator==(const Poll&) const = default;
};

// The part of a game that its table keeps. Host and clients work it out from the same events.
struct TableState {
  int events = 0;
  int players = 0;
  bool has_ended = false;
  Phase phase = Phase::kRunning;
  std::map<int, Poll> polls;  // The open ones, by number.
  ClockTimes clocks;          // At the last event.
  std::vector<Seat> leavers;  // Those who are out of the game because they left.

  // Of `nicks`, which are in seat order, the leavers whose scores the rules remove, if any.
  [[nodiscard]] std::optional<std::vector<std::string>> removed(
      const TableRules& rules, std::span<const std::string> nicks) const;

  // Refuses an event that is out of order or names a seat or poll that is not there, so a game need
  // not check those.
  Result<> evolve(const TableEvent& event);

  bool operator==(const TableState&) const = default;
};

}  // namespace wordhall::protocol
