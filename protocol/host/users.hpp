#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>

#include "protocol/host/allowance.hpp"
#include "protocol/host/limits.hpp"
#include "protocol/host/link.hpp"
#include "protocol/host/recent_replies.hpp"
#include "protocol/messages/outcome.hpp"
#include "protocol/store/records.hpp"
#include "protocol/table/game.hpp"

namespace wordhall::protocol {

// With an empty `secret_hash` this is a guest, who is not stored.
struct User : StoredUser {
  // No secret has this hash, and the next that is given takes its place.
  static constexpr std::string_view kReleased = "*";
  // Nor this, which closes a bot's name until the host starts it.
  static constexpr std::string_view kNeverStarted = "-";

  std::string dictionary;  // The name of the one that they use.
  std::string origin;      // Of their last connection.
  bool open_for_games = true;
  Link* link = nullptr;   // Null while away.
  std::set<int> tables;   // Where they sit, watch or are invited.
  int current_table = 0;  // For requests that name none.
  RecentReplies recent;
  Allowance chat{Limits::kChatsASecond, Limits::kChatsInARow};
  Millis left_at = 0;

  [[nodiscard]] bool is_guest() const { return secret_hash.empty(); }
  [[nodiscard]] Player as_player() const { return {.nick = nick, .bot = bot, .level = level}; }
  // Their nickname, language, country and ratings.
  [[nodiscard]] Json profile() const;
};

// Who holds which nickname. Names that differ only in case or width are the same name.
class Users {
 public:
  Users(std::vector<StoredUser> stored, const std::vector<Ban>& bans);

  // The name's owner, or a new user if it has none. The first secret given claims it for good.
  Result<User*> claim(const std::string& nick, const std::string& secret);
  // A bot of that level that the host starts, other than those for which `is_busy` holds.
  User& house_bot(const std::string& level, const std::function<bool(const User&)>& is_busy);
  void forget(const User& user);
  void note_departure(User& user, Millis now);
  void forget_replies_to_those_gone_since(Millis time);

  // A ban shuts out the name, and from its origin every name that is not claimed already.
  Result<> check_not_banned(const std::string& nick, const std::string& origin);
  void ban(const Ban& ban);
  std::optional<Ban> lift_ban(const std::string& nick);
  // Both by their names' comparison keys.
  [[nodiscard]] const std::map<std::string, Ban>& bans() const { return bans_; }
  [[nodiscard]] const std::map<std::string, User>& all() const { return by_key_; }

  [[nodiscard]] User* find(const std::string& nick);
  // The user must exist.
  [[nodiscard]] User& at(const std::string& nick) { return *find(nick); }

  // Rates each pair of players as a game of its own, and returns the new ratings by nickname.
  Json rate(const std::string& kind, const Outcome& outcome);
  [[nodiscard]] Json leaderboard(const std::string& kind, int count) const;

 private:
  // By the rating's negative, so that the best come first.
  using Ladder = std::set<std::pair<double, std::string>>;

  std::map<std::string, User> by_key_;
  std::map<std::string, Ban> bans_;
  std::map<std::string, Ladder> ladders_;  // By kind of game.
  std::deque<std::pair<Millis, std::string>> departures_;
};

std::string hash_of_secret(const std::string& secret);

}  // namespace wordhall::protocol
