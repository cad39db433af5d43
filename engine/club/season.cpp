#include "engine/club/season.hpp"

#include <cmath>

#include "engine/club/names.hpp"
#include "engine/club/standings.hpp"

namespace wordhall::club {
namespace {

// A listed rating is taken to be an established one.
Rating listed_rating(const Player& player) {
  if (player.rating == 0) return {.value = 0};
  return {.value = static_cast<double>(player.rating),
          .deviation = 100,
          .games = player.career_games.value_or(50)};
}

std::vector<competition::RatedGame> rated_games(const Event& night,
                                                const std::map<int, int>& positions) {
  std::vector<competition::RatedGame> games;
  for (const auto& [id, player] : night.players) {
    for (const auto& [round, line] : player.card) {
      const std::optional<Reckoning> worth = reckon(night, id, round);
      if (line.kind != Kind::kGame || line.opponent < id || !worth || !worth->outcome) continue;
      games.push_back({.round = round - 1,
                       .players = {positions.at(id), positions.at(line.opponent)},
                       .result = static_cast<int>(*worth->outcome) / 2.0});
    }
  }
  return games;
}

int rounded(const Rating& rating) { return static_cast<int>(std::lround(rating.value)); }

}  // namespace

Season members_before(const Event& night, Season season) {
  std::vector<std::string> names(night.players.size());
  std::ranges::transform(night.players, names.begin(),
                         [](const auto& entry) { return entry.second.name; });
  respell_members(season, names);
  for (const auto& [id, player] : night.players) {
    const auto [entry, is_new] = season.try_emplace(text::comparison_key(player.name));
    if (is_new || entry->second.rating.value == 0) entry->second.rating = listed_rating(player);
    entry->second.name = player.name;
  }
  return season;
}

Season season_after(Season season, const Event& night, competition::Formula formula) {
  season = members_before(night, std::move(season));
  std::map<int, int> positions;
  std::vector<Member*> members;
  std::vector<Rating> ratings;
  for (const auto& [id, player] : night.players) {
    positions[id] = static_cast<int>(members.size());
    Member& member = *members.emplace_back(&season.at(text::comparison_key(player.name)));
    ratings.push_back(member.rating);
    const Tally tally = tally_of(night, id);
    member.nights += tally.wins + tally.losses + tally.ties > 0 ? 1 : 0;
    member.wins += tally.wins;
    member.losses += tally.losses;
    member.ties += tally.ties;
    member.spread += tally.spread;
  }
  ratings = competition::ratings_after(formula, ratings, rated_games(night, positions));
  for (std::size_t position = 0; position < members.size(); ++position)
    members[position]->rating = ratings[position];
  return season;
}

std::vector<SeasonRow> season_table(const Season& season, const Season& before) {
  std::vector<SeasonRow> rows;
  std::vector<competition::Merit> merits;
  for (const auto& [key, member] : season) {
    if (member.nights == 0) continue;
    SeasonRow& row =
        rows.emplace_back(SeasonRow{.member = member, .rating = rounded(member.rating)});
    if (before.contains(key) && before.at(key).rating.value > 0)
      row.change = row.rating - rounded(before.at(key).rating);
    merits.push_back({.half_points = (2 * member.wins) + member.ties, .spread = member.spread});
  }
  std::vector<SeasonRow> table;
  for (const auto [player, rank] : competition::placings(merits))
    table.emplace_back(rows[player]).rank = rank;
  return table;
}

Event next_night(const Event& night, bool keeps_players) {
  Event next{.settings = night.settings, .carried = season_after(night)};
  if (!keeps_players) return next;
  for (const auto& [id, player] : night.players) {
    next.players[id] = {
        .name = player.name,
        .division = player.division,
        .rating = rounded(next.carried.at(text::comparison_key(player.name)).rating),
        .online = player.online,
        .nick = player.nick};
  }
  return next;
}

}  // namespace wordhall::club
