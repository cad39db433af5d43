#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/base/choice.hpp"
#include "engine/base/json_fwd.hpp"
#include "engine/crossword/events.hpp"
#include "engine/crossword/table_rules.hpp"

namespace wordhall::protocol {

enum class Phase : std::uint8_t { kRunning, kPaused, kAdjourned };
inline constexpr Choices<Phase, 3> kPhases{{"running", "paused", "adjourned"}};

// A question to which all must say yes.
struct Poll {
  std::string subject;
  std::vector<std::string> words;  // Empty if a player asked it, of the table.
  std::vector<Seat> waiting_for;

  [[nodiscard]] bool awaits(Seat seat) const { return std::ranges::count(waiting_for, seat) > 0; }
  bool operator==(const Poll&) const = default;
};

// The part of a game that its table keeps. Host and clients work it out from the same events.
struct TableState {
  Phase phase = Phase::kRunning;
  std::map<int, Poll> polls;  // The open ones. A poll's number is that of the event that opened it.
  std::vector<std::int64_t> clocks;  // Milliseconds left at the last event, by seat.
  std::vector<Seat> leavers;         // Those who are out of the game because they left.
  std::map<int, Seat> objectors;     // Who last said no to a player's request, by its poll.

  // Of `nicks`, which are in seat order, the leavers whose scores the rules remove.
  [[nodiscard]] std::vector<std::string> removed(const TableRules& rules,
                                                 const std::vector<std::string>& nicks) const;
  // Passes over the events of the game itself, apart from their clocks.
  Result<> evolve(const Json& event, int players);
  bool operator==(const TableState&) const = default;
};

}  // namespace wordhall::protocol
