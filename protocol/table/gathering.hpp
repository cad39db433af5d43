#pragma once

#include <map>
#include <set>

#include "protocol/table/clocks.hpp"
#include "protocol/table/game.hpp"

namespace wordhall::protocol {

// A table before its game: who sits, who is awaited, and who accepts the settings.
struct Gathering {
  Rules rules;
  // If not given, there is a seat for everyone invited, as far as the rules allow.
  std::optional<int> fixed_seats;
  std::vector<Player> players;
  std::map<std::string, Millis> invitees;  // Each with the time when the invitation lapses.
  bool has_invited = false;
  bool keeps_order = false;  // Otherwise the order of play is drawn.
  int revision = 0;  // Of the settings, so that nobody accepts ones that they have not seen.
  std::set<std::string> agreed;

  [[nodiscard]] int seats() const {
    const auto expected = static_cast<int>(players.size() + invitees.size());
    return fixed_seats.value_or(
        std::clamp(std::max(expected, 2), rules.min_players, rules.max_players));
  }
  [[nodiscard]] int free_seats() const { return seats() - static_cast<int>(players.size()); }
  [[nodiscard]] bool seats_player(const std::string& nick) const {
    return std::ranges::count(players, nick, &Player::nick) > 0;
  }
  [[nodiscard]] bool bots_only() const { return std::ranges::all_of(players, &Player::bot); }

  // For the table's notices.
  [[nodiscard]] Json awaited() const {
    Json names = {{"seats", seats()}, {"invited", Json::array()}, {"undecided", Json::array()}};
    for (const auto& [nick, lapses] : invitees) names["invited"].push_back(nick);
    for (const Player& player : players) {
      if (must_agree(player)) names["undecided"].push_back(player.nick);
    }
    return names;
  }

  [[nodiscard]] bool must_agree(const Player& player) const {
    return rules.table.start == Start::kAgreed && !player.bot && !agreed.contains(player.nick);
  }

  // Why the owner may not start yet, if not.
  [[nodiscard]] Result<> check_can_start() const {
    WH_TRY(check_player_count(rules, static_cast<int>(players.size())));
    for (const Player& player : players) {
      if (must_agree(player)) {
        return fail("not-agreed", "{} has not accepted the settings", player.nick);
      }
    }
    return {};
  }

  [[nodiscard]] bool starts_by_itself() const {
    if (bots_only()) return free_seats() == 0;
    const bool all_answered = invitees.empty();
    const bool complete =
        free_seats() == 0 || (has_invited && all_answered && !fixed_seats && players.size() > 1);
    if (!complete || !check_can_start()) return false;
    return rules.table.start != Start::kOwner &&
           (rules.table.start != Start::kAnswered || all_answered);
  }
};

}  // namespace wordhall::protocol
