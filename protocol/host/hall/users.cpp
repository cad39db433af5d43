#include "protocol/host/hall/users.hpp"

#include <cmath>

#include "engine/base/text.hpp"

namespace wordhall::protocol {

std::string hash_of_secret(const std::string& secret) {
  return secret.empty() ? "" : hex(sha256(secret));
}

RatingInfo rating_info(const Rating& rating) {
  return {.rating = static_cast<int>(std::lround(rating.value)),
          .deviation = static_cast<int>(std::lround(rating.deviation)),
          .games = rating.games};
}

UserListing User::profile() const {
  UserListing listing{.name = nick, .bot = bot, .language = language, .country = country};
  for (const auto& [game, rating] : ratings)
    listing.ratings.emplace_back(kGameKinds.name(game), rating_info(rating));
  return listing;
}

Users::Users(std::vector<Account> accounts) {
  for (Account& account : accounts) add(std::move(account));
}

Result<User*> Users::claim(const std::string& nick, const std::string& secret) {
  const std::string hash = hash_of_secret(secret);
  User* user = find(nick);
  if (user == nullptr) return &add({.nick = nick, .secret_hash = hash});
  if (user->secret_hash == User::kReleased && !hash.empty()) user->secret_hash = hash;
  if (!hash.empty() && hash == user->secret_hash) return user;
  if (user->is_online())
    return fail("name-taken", "somebody here is already called {}; choose another name",
                user->nick);
  return fail(
      "name-taken",
      "the name {} belongs to a player who claimed it first; if that is you, join from the same "
      "computer and account, copy your wordhall/key file, or ask the operator to release it",
      user->nick);
}

User& Users::add(Account account) {
  User& user = by_key_[text::comparison_key(account.nick)];
  static_cast<Account&>(user) = std::move(account);
  by_exact_nick_[user.nick] = &user;
  return user;
}

void Users::forget_if_gone(const User& user) {
  if (!user.is_guest() || user.is_online() || !user.tables.empty()) return;
  by_exact_nick_.erase(user.nick);
  by_key_.erase(text::comparison_key(user.nick));
}

User* Users::find(const std::string& nick) {
  if (const auto exact = by_exact_nick_.find(nick); exact != by_exact_nick_.end())
    return exact->second;
  const auto found = by_key_.find(text::comparison_key(nick));
  return found == by_key_.end() ? nullptr : &found->second;
}

Result<User*> Users::find_online(const std::string& nick) {
  User* found = find(nick);
  if (found != nullptr && found->is_online()) return found;
  return fail("no-such-user", "nobody called {} is online", text::quote(nick));
}

void Users::update_online(User& user) {
  const std::string key = text::comparison_key(user.nick);
  if (user.is_online()) online_[key] = &user;
  if (!user.is_online()) online_.erase(key);
}

}  // namespace wordhall::protocol
