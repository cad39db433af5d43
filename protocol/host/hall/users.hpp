#pragma once

#include <list>
#include <map>
#include <set>
#include <unordered_map>

#include "protocol/host/hall/allowance.hpp"
#include "protocol/host/hall/limits.hpp"
#include "protocol/host/hall/recent_replies.hpp"
#include "protocol/host/store/accounts.hpp"

namespace wordhall::protocol {

struct ConnectedClient;

// With an empty `secret_hash` this is a guest, who is not stored.
struct User : Account {
  // No secret has this hash, and the next that is given takes its place.
  static constexpr std::string_view kReleased = "*";

  // What is kept for a device that has gone, in case it resumes.
  struct DepartedDevice {
    std::string device;
    RecentReplies recent;
    Millis left_at = 0;
  };

  std::string dictionary;  // The name of the one that they use.
  std::string origin;      // Of their last connection.
  bool open_for_games = true;
  std::vector<ConnectedClient*> clients;  // Oldest first.
  std::list<DepartedDevice> departed;
  std::set<int> tables;  // Where they sit, watch or are invited.
  int last_table = 0;    // That they came to.
  Allowance chat{Limits::kChatsASecond, Limits::kChatsInARow};
  Allowance thinking{Limits::kShareOfThinking, Limits::kThinkingSaved};

  [[nodiscard]] bool is_guest() const { return secret_hash.empty(); }
  [[nodiscard]] bool is_online() const { return !clients.empty(); }
  [[nodiscard]] bool is_house_bot() const { return !level.empty(); }
  [[nodiscard]] Player as_player() const { return {.nick = nick, .bot = bot, .level = level}; }
  // Their nickname, language, country and ratings.
  [[nodiscard]] UserListing profile() const;
};

std::string hash_of_secret(const std::string& secret);
RatingInfo rating_info(const Rating& rating);

// Who holds which nickname. Names that differ only in case or width are the same name.
class Users {
 public:
  explicit Users(std::vector<Account> accounts);

  // The name's owner, or a new user if it has none. The first secret given claims it for good.
  Result<User*> claim(const std::string& nick, const std::string& secret);
  // The name must be free.
  User& add(Account account);
  // Only a guest who is offline and at no table is.
  void forget_if_gone(const User& user);

  [[nodiscard]] User* find(const std::string& nick);
  // The user must exist.
  [[nodiscard]] User& at(const std::string& nick) { return *find(nick); }
  [[nodiscard]] Result<User*> find_online(const std::string& nick);

  // Both by their names' comparison keys.
  [[nodiscard]] const std::map<std::string, User>& all() const { return by_key_; }
  [[nodiscard]] const std::map<std::string, User*>& online() const { return online_; }
  // After their clients have changed.
  void update_online(User& user);

 private:
  std::map<std::string, User> by_key_;
  std::unordered_map<std::string, User*> by_exact_nick_;  // Spares working out the key.
  std::map<std::string, User*> online_;
};

}  // namespace wordhall::protocol
