#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>

#include "protocol/host/link.hpp"
#include "protocol/messages/outcome.hpp"
#include "protocol/store/records.hpp"
#include "protocol/table/game.hpp"

namespace wordhall::protocol {

// With an empty `secret_hash` this is a guest, who is not stored.
struct User : StoredUser {
  struct Exchange {
    Json request;
    Json reply;
  };

  std::string dictionary;  // The name of the one that they use.
  bool open_for_games = true;
  Link* link = nullptr;         // Null while away.
  std::set<int> tables;         // Where they sit, watch or are invited.
  int current_table = 0;        // For requests that name none.
  std::deque<Exchange> recent;  // So that a retried request acts once.

  [[nodiscard]] bool is_guest() const { return secret_hash.empty(); }
  [[nodiscard]] Player as_player() const { return {.nick = nick, .bot = bot, .level = level}; }
  // Their nickname, language, country and ratings.
  [[nodiscard]] Json profile() const;
};

// Who holds which nickname. Names that differ only in case or width are the same name.
class Users {
 public:
  explicit Users(std::vector<StoredUser> stored);

  // The name's owner, or a new user if it has none. The first secret given claims it for good.
  Result<User*> claim(const std::string& nick, const std::string& secret);
  // A bot of that level that the host starts, other than those for which `is_busy` holds.
  User& house_bot(const std::string& level, const std::function<bool(const User&)>& is_busy);
  void forget(const User& user);

  [[nodiscard]] User* find(const std::string& nick);
  // The user must exist.
  [[nodiscard]] User& at(const std::string& nick) { return *find(nick); }

  // Rates each pair of players as a game of its own, and returns the new ratings by nickname.
  Json rate(const std::string& kind, const Outcome& outcome);
  [[nodiscard]] Json leaderboard(const std::string& kind, int count) const;

 private:
  std::map<std::string, User> by_key_;
};

std::string hash_of_secret(const std::string& secret);

}  // namespace wordhall::protocol
