#include "protocol/host/users.hpp"

#include <cmath>

#include "engine/base/text.hpp"
#include "protocol/messages/roomy_object.hpp"

namespace wordhall::protocol {
namespace {

Json rating_as_json(const Rating& rating) {
  return {{"rating", std::lround(rating.value)},
          {"deviation", std::lround(rating.deviation)},
          {"games", rating.games}};
}

}  // namespace

std::string hash_of_secret(const std::string& secret) {
  return secret.empty() ? "" : hex(sha256(secret));
}

Json User::profile() const {
  Json entry = roomy_object(6);
  entry["name"] = nick;
  entry["bot"] = bot;
  entry["language"] = language;
  entry["country"] = country;
  entry["ratings"] = Json::object();
  for (const auto& [kind, rating] : ratings) entry["ratings"][kind] = rating_as_json(rating);
  return entry;
}

Users::Users(std::vector<StoredUser> stored, const std::vector<Ban>& bans) {
  for (const Ban& standing : bans) ban(standing);
  for (StoredUser& user : stored) {
    const std::string key = text::comparison_key(user.nick);
    for (const auto& [kind, rating] : user.ratings) ladders_[kind].emplace(-rating.value, key);
    by_key_.emplace(key, User{std::move(user)});
  }
}

Result<User*> Users::claim(const std::string& nick, const std::string& secret) {
  const std::string hash = hash_of_secret(secret);
  const auto [entry, is_new] =
      by_key_.try_emplace(text::comparison_key(nick), User{{.nick = nick, .secret_hash = hash}});
  User& user = entry->second;
  if (user.secret_hash == User::kReleased && !hash.empty()) user.secret_hash = hash;
  if (is_new || (!hash.empty() && hash == user.secret_hash)) return &user;
  return fail(
      "name-taken",
      "the name {} belongs to a player who claimed it first; if that is you, join from the same "
      "computer and account, copy your wordhall/key file, or ask the operator to release it",
      user.nick);
}

User& Users::house_bot(const std::string& level, const std::function<bool(const User&)>& is_busy) {
  for (int number = 1;; ++number) {
    const std::string nick = level + std::to_string(number);
    User& user = by_key_
                     .try_emplace(nick, User{{.nick = nick,
                                              .secret_hash = std::string(User::kNeverStarted),
                                              .bot = true,
                                              .level = level}})
                     .first->second;
    if (user.level == level && !is_busy(user)) return user;
  }
}

void Users::forget(const User& user) { by_key_.erase(text::comparison_key(user.nick)); }

void Users::note_departure(User& user, Millis now) {
  user.left_at = now;
  departures_.emplace_back(now, user.nick);
}

void Users::forget_replies_to_those_gone_since(Millis time) {
  for (; !departures_.empty() && departures_.front().first <= time; departures_.pop_front()) {
    User* user = find(departures_.front().second);
    if (user != nullptr && user->link == nullptr && user->left_at <= time) user->recent.clear();
  }
}

Result<> Users::check_not_banned(const std::string& nick, const std::string& origin) {
  if (bans_.contains(text::comparison_key(nick)))
    return fail("banned", "the operator of this host has banned {}", nick);
  const auto is_from_there = [&](const auto& entry) { return entry.second.origin == origin; };
  if (origin.empty() || find(nick) != nullptr || std::ranges::none_of(bans_, is_from_there))
    return {};
  return fail("banned", "the operator of this host takes no new names from your address");
}

void Users::ban(const Ban& ban) { bans_[text::comparison_key(ban.nick)] = ban; }

std::optional<Ban> Users::lift_ban(const std::string& nick) {
  const auto lifted = bans_.extract(text::comparison_key(nick));
  return lifted ? std::optional(lifted.mapped()) : std::nullopt;
}

User* Users::find(const std::string& nick) {
  const auto found = by_key_.find(text::comparison_key(nick));
  return found == by_key_.end() ? nullptr : &found->second;
}

Json Users::rate(const std::string& kind, const Outcome& outcome) {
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
      encounters.push_back({.opponent = at(other.first).ratings[kind],
                            .result = rank(player) == rank(other) ? 0.5 : win});
    }
    after[player.first] = rated_after(at(player.first).ratings[kind], encounters);
  }
  Json changes = Json::object();
  for (const auto& [nick, rating] : after) {
    const Rating before = std::exchange(at(nick).ratings[kind], rating);
    ladders_[kind].erase({-before.value, text::comparison_key(nick)});
    ladders_[kind].emplace(-rating.value, text::comparison_key(nick));
    changes[nick] = rating_as_json(rating);
    changes[nick]["change"] = std::lround(rating.value) - std::lround(before.value);
  }
  return changes;
}

Json Users::leaderboard(const std::string& kind, int count) const {
  Json rows = Json::array();
  if (!ladders_.contains(kind)) return rows;
  for (const auto& [place, key] : ladders_.at(kind)) {
    if (std::ssize(rows) == count) break;
    const User& user = by_key_.at(key);
    rows.push_back({{"name", user.nick}, {"bot", user.bot}});
    rows.back().update(rating_as_json(user.ratings.at(kind)));
  }
  return rows;
}

}  // namespace wordhall::protocol
