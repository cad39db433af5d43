#include "engine/club/roster.hpp"

#include <cmath>
#include <set>

#include "engine/club/names.hpp"

namespace wordhall::club {
namespace {

Result<std::string> division_for(const std::vector<std::string>& known, const Player& player) {
  if (player.division.empty() && known.size() > 1)
    return fail("no-such-division", "say which division {} is in: {}", player.name,
                fmt::join(known, ", "));
  if (player.division.empty()) return known.empty() ? "A" : known.front();
  constexpr std::size_t kLongest = 30;
  if (text::characters(player.division).size() > kLongest)
    return fail("bad-field", "a division's name has at most {} characters", kLongest);
  const auto same =
      std::ranges::find(known, text::comparison_key(player.division), text::comparison_key);
  return same == known.end() ? text::printable(player.division) : *same;
}

void mark_missed(Player& player, int rounds, int score) {
  for (int round = 1; round <= rounds; ++round)
    player.card.try_emplace(round, Line{.kind = Kind::kMissed, .score = score});
}

Result<> check_unplayed(const Player& player, std::string_view remedy) {
  for (const auto& [round, line] : player.card) {
    if (line.opponent != 0)
      return fail("has-played", "{} is paired in round {}; {}", player.name, round, remedy);
  }
  return {};
}

Result<> check_rating(int rating) {
  if (rating >= 0 && rating <= kMaxScore) return {};
  return fail("bad-field", "a rating is from 1 to {}, or 0 for none", kMaxScore);
}

std::string move_to_division(Event& event, Player& player, const std::string& division) {
  player.card.clear();
  player.division = division;
  mark_missed(player, event.rounds_paired(division), event.settings.missed_spread);
  return "is in division " + division;
}

}  // namespace

Said add_players(Event& event, std::vector<Player> newcomers) {
  if (newcomers.empty()) return fail("no-players", "name at least one player");
  if (event.players.size() + newcomers.size() > kMaxEntrants)
    return fail("too-many-players", "an event has at most {} players", kMaxEntrants);
  std::set<std::string> names;
  for (const auto& [id, player] : event.players) names.insert(text::comparison_key(player.name));
  std::vector<std::string> everyone(names.begin(), names.end());
  for (Player& player : newcomers)
    everyone.push_back(player.name = WH_TRY(check_name(player.name)));
  respell_members(event.carried, everyone);
  std::vector<std::string> divisions = event.divisions();
  int id = event.players.empty() ? 0 : event.players.rbegin()->first;
  for (Player& player : newcomers) {
    WH_TRY(check_rating(player.rating));
    const std::string key = text::comparison_key(player.name);
    if (!names.insert(key).second)
      return fail("repeated-name", "there is a player called {} already; add to the name",
                  player.name);
    player.division = WH_TRY(division_for(divisions, player));
    if (std::ranges::count(divisions, player.division) == 0) divisions.push_back(player.division);
    if (event.carried.contains(key) && event.carried.at(key).rating.value > 0)
      player.rating = static_cast<int>(std::lround(event.carried.at(key).rating.value));
    mark_missed(player, event.rounds_paired(player.division), event.settings.missed_spread);
    event.players[++id] = player;
  }
  if (newcomers.size() > 1) return fmt::format("{} players enter.", newcomers.size());
  const Player& player = newcomers.front();
  if (player.card.empty()) return fmt::format("{} enters.", player.name);
  return fmt::format("{} enters after round {}.", player.name, player.card.size());
}

Said remove_player(Event& event, int id) {
  WH_TRY(check_unplayed(event.players.at(id), "withdraw them instead"));
  return fmt::format("{} is taken off the list.", event.players.extract(id).mapped().name);
}

Said withdraw(Event& event, int id) {
  Player& player = event.players.at(id);
  if (player.off) return fail("no-change", "{} has withdrawn already", player.name);
  player.off = event.settings.missed_spread;
  for (const auto& [round, line] : player.card) {
    if (line.kind != Kind::kGame || line.score) continue;
    return fmt::format(
        "{} withdraws. Their game with {} in round {} still needs a result, a forfeit or pairing "
        "again.",
        player.name, event.name_of(line.opponent), round);
  }
  return fmt::format("{} withdraws.", player.name);
}

Said rejoin(Event& event, int id) {
  Player& player = event.players.at(id);
  if (!std::exchange(player.off, std::nullopt))
    return fail("no-change", "{} has not withdrawn", player.name);
  return fmt::format("{} is back.", player.name);
}

Said change_player(Event& event, int id, const PlayerChange& change) {
  Player& player = event.players.at(id);
  const std::string name = player.name;
  const auto member = event.carried.find(text::comparison_key(name));
  std::vector<std::string> news;
  if (change.rating && change.rating != player.rating) {
    WH_TRY(check_rating(*change.rating));
    player.rating = *change.rating;
    if (member != event.carried.end()) member->second.rating.value = player.rating;
    news.push_back(fmt::format("is rated {}", player.rating));
  }
  if (change.name && change.name != name) {
    player.name = WH_TRY(check_name(*change.name));
    if (member != event.carried.end()) {
      const Member renamed = event.carried.extract(member).mapped();
      event.carried.emplace(text::comparison_key(player.name), renamed);
    }
    news.push_back("is now called " + player.name);
  }
  if (change.division && change.division != player.division) {
    WH_TRY(check_unplayed(player, "unpair that round first"));
    const std::string division =
        WH_TRY(division_for(event.divisions(), {.name = name, .division = *change.division}));
    news.push_back(move_to_division(event, player, division));
  }
  if (change.online && change.online != player.online) {
    player.online = *change.online;
    news.emplace_back(player.online ? "plays online" : "plays on a board");
  }
  if (change.nick && change.nick != player.nick) {
    player.nick = text::printable(*change.nick);
    news.push_back(player.nick.empty() ? "has no nickname" : "is " + player.nick + " in the hall");
  }
  if (news.empty()) return fail("no-change", "that changes nothing about {}", name);
  return fmt::format("{} {}.", name, fmt::join(news, ", and "));
}

Said change_settings(Event& event, std::span<const std::string> changes) {
  const auto before = event.settings.listed();
  for (const std::string_view change : changes) {
    const std::size_t equals = change.find('=');
    if (equals == std::string_view::npos)
      return fail("usage", "a setting is KEY=VALUE, such as spread_cap=200, not {}",
                  text::quote(change));
    WH_TRY(event.settings.set(change.substr(0, equals), change.substr(equals + 1)));
  }
  std::vector<std::string> news;
  for (const auto& setting : event.settings.listed()) {
    if (std::ranges::count(before, setting) == 0)
      news.push_back(setting.first + '=' + setting.second);
  }
  if (news.empty()) return "The settings stay as they were.";
  return fmt::format("Settings: {}.", fmt::join(news, " "));
}

Said set_clock(Event& event, ClockOrder order, std::int64_t now) {
  if (order == ClockOrder::kStart) {
    event.clock = {.ends = now + (event.settings.round_minutes * 60L)};
    return fmt::format("The clock starts at {} minutes.", event.settings.round_minutes);
  }
  if (!event.clock) return fail("no-change", "the clock has not been started");
  const RoundClock clock = *std::exchange(event.clock, std::nullopt);
  const auto left = static_cast<int>(clock.ends ? *clock.ends - now : clock.seconds);
  if (order == ClockOrder::kClear) return "The clock is cleared.";
  event.clock =
      order == ClockOrder::kPause ? RoundClock{.seconds = left} : RoundClock{.ends = now + left};
  return order == ClockOrder::kPause ? "The clock is paused." : "The clock goes on.";
}

}  // namespace wordhall::club
