#include "protocol/host/table/seating.hpp"

#include "engine/base/text.hpp"

namespace wordhall::protocol {

int Seating::seats(const Rules& rules) const {
  const auto expected = static_cast<int>(players.size() + invitees.size());
  return fixed_seats.value_or(
      std::clamp(std::max(expected, 2), rules.min_players, rules.max_players));
}

std::ptrdiff_t Seating::reserved_place(const std::string& nick) const {
  return std::ranges::find(reserved, text::comparison_key(nick), text::comparison_key) -
         reserved.begin();
}

std::vector<std::string> Seating::undecided(const Rules& rules) const {
  const bool needs_agreement = rules.table.start == Start::kAgreed || rules.table.is_uneven();
  std::vector<std::string> nicks;
  for (const Player& player : players) {
    if (needs_agreement && !player.bot && !agreed.contains(player.nick))
      nicks.push_back(player.nick);
  }
  return nicks;
}

Awaited Seating::awaited(const Rules& rules) const {
  std::vector<std::string> invited;
  invited.reserve(invitees.size());
  for (const auto& [nick, until] : invitees) invited.push_back(nick);
  return {.invited = std::move(invited), .undecided = undecided(rules)};
}

Result<> Seating::check_can_start(const Rules& rules) const {
  WH_TRY(check_player_count(rules, static_cast<int>(players.size())));
  const std::vector<std::string> nicks = undecided(rules);
  if (nicks.empty()) return {};
  return fail("not-agreed", "{} has not accepted the settings", nicks.front());
}

bool Seating::starts_by_itself(const Rules& rules) const {
  if (!reserved.empty()) return free_seats(rules) == 0 && check_can_start(rules);
  if (bots_only()) return free_seats(rules) == 0;
  const bool all_answered = invitees.empty();
  const bool complete =
      free_seats(rules) == 0 || (has_invited && all_answered && !fixed_seats && players.size() > 1);
  if (!complete || !check_can_start(rules)) return false;
  return rules.table.start != Start::kOwner &&
         (rules.table.start != Start::kAnswered || all_answered);
}

}  // namespace wordhall::protocol
