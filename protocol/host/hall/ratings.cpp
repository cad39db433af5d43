#include "protocol/host/hall/ratings.hpp"

#include "engine/base/text.hpp"

namespace wordhall::protocol {

Ratings::Ratings(Users& users) : users_(users) {
  for (const auto& [key, user] : users.all()) {
    for (const auto& [game, rating] : user.ratings) ladders_[game].emplace(-rating.value, key);
  }
}

ByName<RatingInfo> Ratings::rate(GameKind game, const Outcome& outcome) {
  // Whoever stayed to the end ranks above whoever did not, and those who did not are level.
  const auto rank = [&](const std::pair<std::string, int>& player) {
    return std::ranges::count(outcome.forfeited, player.first) > 0 ? std::nullopt
                                                                   : std::optional(player.second);
  };
  std::map<std::string, Rating> after;
  for (const auto& player : outcome.scores) {
    std::vector<Encounter> encounters;
    for (const auto& other : outcome.scores) {
      if (&other == &player) continue;
      const double win = rank(player) > rank(other) ? 1 : 0;
      encounters.push_back({.opponent = users_.at(other.first).ratings[game],
                            .result = rank(player) == rank(other) ? 0.5 : win});
    }
    after[player.first] = rated_after(users_.at(player.first).ratings[game], encounters);
  }

  ByName<RatingInfo> changes;
  for (const auto& [nick, rating] : after) {
    const Rating before = std::exchange(users_.at(nick).ratings[game], rating);
    const std::string key = text::comparison_key(nick);
    ladders_[game].erase({-before.value, key});
    ladders_[game].emplace(-rating.value, key);
    RatingInfo& info = changes.emplace_back(nick, rating_info(rating)).second;
    info.change = info.rating - rating_info(before).rating;
  }
  return changes;
}

std::vector<LeaderListing> Ratings::leaders(GameKind game, int count) const {
  std::vector<LeaderListing> rows;
  if (!ladders_.contains(game)) return rows;
  for (const auto& [place, key] : ladders_.at(game)) {
    if (std::ssize(rows) == count) break;
    const User& user = users_.all().at(key);
    rows.push_back(
        {.name = user.nick, .bot = user.bot, .rating = rating_info(user.ratings.at(game))});
  }
  return rows;
}

}  // namespace wordhall::protocol
