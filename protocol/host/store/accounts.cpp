#include "protocol/host/store/accounts.hpp"

#include "engine/formats/preset.hpp"
#include "protocol/host/store/query.hpp"

namespace wordhall::protocol {

std::vector<Account> load_accounts(Database& database) {
  std::vector<Account> accounts;
  for (Query row(database, "SELECT nick, secret_hash, bot, level, language, country FROM users");
       row.next_row();) {
    Account& account = accounts.emplace_back(Account{.nick = row.text(0),
                                                     .secret_hash = row.text(1),
                                                     .bot = row.flag(2),
                                                     .level = row.text(3),
                                                     .language = row.text(4),
                                                     .country = row.text(5)});
    Query rating(database,
                 "SELECT game, value, deviation, volatility, games FROM ratings WHERE nick = ?",
                 account.nick);
    while (rating.next_row()) {
      const Result<GameKind> game = kGameKinds.parse("game", rating.text(0));
      if (!game) continue;
      account.ratings[*game] = {.value = rating.real(1),
                                .deviation = rating.real(2),
                                .volatility = rating.real(3),
                                .games = rating.number(4)};
    }
  }
  return accounts;
}

void save_account(Database& database, const Account& account) {
  Query(database,
        "INSERT INTO users VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE "
        "SET secret_hash = ?2, bot = ?3, level = ?4, language = ?5, country = ?6",
        account.nick, account.secret_hash, account.bot ? 1 : 0, account.level, account.language,
        account.country)
      .run();
}

void save_rating(Database& database, const std::string& nick, GameKind game, const Rating& rating) {
  Query(database, "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", nick,
        std::string(kGameKinds.name(game)), rating.value, rating.deviation, rating.volatility,
        rating.games)
      .run();
}

std::vector<Ban> load_bans(Database& database) {
  std::vector<Ban> bans;
  for (Query row(database, "SELECT nick, origin FROM bans"); row.next_row();)
    bans.push_back({.nick = row.text(0), .origin = row.text(1)});
  return bans;
}

void add_ban(Database& database, const Ban& ban) {
  Query(database, "REPLACE INTO bans VALUES (?, ?)", ban.nick, ban.origin).run();
}

void remove_ban(Database& database, const std::string& nick) {
  Query(database, "DELETE FROM bans WHERE nick = ?", nick).run();
}

}  // namespace wordhall::protocol
