#pragma once

#include <map>
#include <vector>

#include "engine/crossword/rules.hpp"
#include "engine/rating/glicko.hpp"
#include "protocol/host/store/database.hpp"

// The store's rows about people.

namespace wordhall::protocol {

// A claimed nickname.
struct Account {
  std::string nick;
  std::string secret_hash;
  bool bot = false;
  std::string level;  // If it is a bot that the host starts.
  std::string language;
  std::string country;
  std::map<GameKind, Rating> ratings;
};

struct Ban {
  std::string nick;
  std::string origin;
};

std::vector<Account> load_accounts(Database& database);
// All but its ratings.
void save_account(Database& database, const Account& account);
void save_rating(Database& database, const std::string& nick, GameKind game, const Rating& rating);

std::vector<Ban> load_bans(Database& database);
void add_ban(Database& database, const Ban& ban);
void remove_ban(Database& database, const std::string& nick);

}  // namespace wordhall::protocol
