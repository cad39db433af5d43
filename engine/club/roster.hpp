#pragma once

#include <span>

#include "engine/club/event.hpp"

// Who takes part, and on what terms. Like every change to an event, each of these says what it did
// in a sentence for the log. After a failure the event must be dropped.
namespace wordhall::club {

using Said = Result<std::string>;

// They get the set score for the rounds that they have missed. A division may be left empty if
// there is only one.
Said add_players(Event& event, std::vector<Player> newcomers);
// Only before they have played.
Said remove_player(Event& event, int id);
Said withdraw(Event& event, int id);
Said rejoin(Event& event, int id);

struct PlayerChange {
  std::optional<std::string> name;
  std::optional<int> rating;
  std::optional<std::string> division;
  std::optional<bool> online;
  std::optional<std::string> nick;  // Empty lets somebody else claim the name.
};

Said change_player(Event& event, int id, const PlayerChange& change);

// Each is KEY=VALUE.
Said change_settings(Event& event, std::span<const std::string> changes);

enum class ClockOrder : std::uint8_t { kStart, kPause, kResume, kClear };
inline constexpr Choices<ClockOrder, 4> kClockOrders{{"start", "pause", "resume", "clear"}};

Said set_clock(Event& event, ClockOrder order, std::int64_t now);

}  // namespace wordhall::club
