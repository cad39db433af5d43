#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "engine/crossword/game.hpp"
#include "protocol/host/table/clocks.hpp"
#include "protocol/messages/listings.hpp"

namespace wordhall::protocol {

// A table before its game: who sits, who is awaited, and who accepts the settings.
struct Seating {
  // If not given, there is a seat for everyone invited, as far as the rules allow.
  std::optional<int> fixed_seats;
  std::vector<Player> players;
  std::map<std::string, Millis> invitees;  // Each with the time when the invitation lapses.
  std::map<std::string, Millis> absent;    // Players, each with the time when their seat is freed.
  bool has_invited = false;
  bool keeps_order = false;  // Otherwise the order of play is drawn.
  int revision = 0;  // Of the settings, so that nobody accepts ones that they have not seen.
  std::set<std::string> agreed;
  // Somebody who does not play has kept the seats for these, in this order of play. Such a table
  // has no owner, and closes at `lapses` unless it has started.
  std::vector<std::string> reserved;
  std::optional<Millis> lapses;

  [[nodiscard]] int seats(const Rules& rules) const;
  [[nodiscard]] int free_seats(const Rules& rules) const {
    return seats(rules) - static_cast<int>(players.size());
  }
  [[nodiscard]] bool seats_player(const std::string& nick) const {
    return std::ranges::count(players, nick, &Player::nick) > 0;
  }
  [[nodiscard]] bool bots_only() const { return std::ranges::all_of(players, &Player::bot); }
  // After all those who are expected, if the player is not.
  [[nodiscard]] std::ptrdiff_t reserved_place(const std::string& nick) const;
  [[nodiscard]] std::vector<std::string> undecided(const Rules& rules) const;
  [[nodiscard]] Awaited awaited(const Rules& rules) const;
  // Why the owner may not start yet, if not.
  [[nodiscard]] Result<> check_can_start(const Rules& rules) const;
  [[nodiscard]] bool starts_by_itself(const Rules& rules) const;
};

}  // namespace wordhall::protocol
