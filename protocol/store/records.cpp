#include "protocol/store/records.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

namespace wordhall::protocol {
namespace {

class Query : public SQLite::Statement {
 public:
  template <class... Values>
  Query(const SQLite::Database& database, const char* sql, const Values&... values)
      : Statement(database, sql) {
    if constexpr (sizeof...(values) > 0) SQLite::bind(*this, values...);
  }
  std::string text(int column) { return getColumn(column).getString(); }
  int number(int column) { return getColumn(column).getInt(); }
  Json object(int column) { return Json::parse(text(column)); }
};

}  // namespace

std::vector<StoredUser> Records::users() const {
  std::vector<StoredUser> users;
  for (Query row(*database_, "SELECT nick, secret_hash, bot, level, language, country FROM users");
       row.executeStep();) {
    StoredUser& user = users.emplace_back(StoredUser{.nick = row.text(0),
                                                     .secret_hash = row.text(1),
                                                     .bot = row.number(2) != 0,
                                                     .level = row.text(3),
                                                     .language = row.text(4),
                                                     .country = row.text(5)});
    Query rating(*database_,
                 "SELECT game, value, deviation, volatility, games FROM ratings WHERE nick = ?",
                 user.nick);
    while (rating.executeStep()) {
      user.ratings[rating.text(0)] = {.value = rating.getColumn(1).getDouble(),
                                      .deviation = rating.getColumn(2).getDouble(),
                                      .volatility = rating.getColumn(3).getDouble(),
                                      .games = rating.number(4)};
    }
  }
  return users;
}

void Records::save_user(const StoredUser& user) {
  Query(*database_,
        "INSERT INTO users VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE "
        "SET secret_hash = ?2, bot = ?3, level = ?4, language = ?5, country = ?6",
        user.nick, user.secret_hash, user.bot ? 1 : 0, user.level, user.language, user.country)
      .exec();
  for (const auto& [game, rating] : user.ratings) {
    Query(*database_, "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", user.nick, game,
          rating.value, rating.deviation, rating.volatility, rating.games)
        .exec();
  }
}

std::vector<Ban> Records::bans() const {
  std::vector<Ban> bans;
  for (Query row(*database_, "SELECT nick, origin FROM bans"); row.executeStep();)
    bans.push_back({.nick = row.text(0), .origin = row.text(1)});
  return bans;
}

void Records::add_ban(const Ban& ban) {
  Query(*database_, "REPLACE INTO bans VALUES (?, ?)", ban.nick, ban.origin).exec();
}

void Records::remove_ban(const std::string& nick) {
  Query(*database_, "DELETE FROM bans WHERE nick = ?", nick).exec();
}

int Records::last_game_id() const {
  return database_
      ->execAndGet("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'")
      .getInt();
}

std::vector<int> Records::unfinished_games() const {
  std::vector<int> ids;
  for (Query row(*database_, "SELECT id FROM games WHERE finished IS NULL"); row.executeStep();)
    ids.push_back(row.number(0));
  return ids;
}

std::optional<StoredGame> Records::game(int id) const {
  Query row(*database_,
            "SELECT setup, started, private, finished IS NOT NULL FROM games WHERE id = ?", id);
  if (!row.executeStep()) return {};
  StoredGame game{.id = id,
                  .started = row.getColumn(1).getInt64(),
                  .is_private = row.number(2) != 0,
                  .finished = row.number(3) != 0};
  game.setup = row.object(0);
  for (Query event(*database_, "SELECT body, date FROM events WHERE game = ? ORDER BY seq", id);
       event.executeStep();) {
    game.events.push_back(event.object(0));
    game.last_active = std::max(game.started, event.getColumn(1).getInt64());
  }
  return game;
}

void Records::add_game(const StoredGame& game) {
  Query(*database_, "INSERT INTO games (id, setup, private, started) VALUES (?, ?, ?, ?)", game.id,
        json::line(game.setup), game.is_private ? 1 : 0, game.started)
      .exec();
}

void Records::add_event(int game, std::int64_t date, const Json& event) {
  Query(*database_, "INSERT INTO events VALUES (?, ?, ?, ?)", game, event.at("seq").get<int>(),
        json::line(event), date)
      .exec();
}

void Records::finish_game(int game, std::int64_t date, const Json& summary) {
  Query(*database_, "UPDATE games SET finished = ?, summary = ? WHERE id = ?", date,
        json::line(summary), game)
      .exec();
}

void Records::forget_games_finished_before(std::int64_t date, int most) {
  Query(*database_,
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE finished < ? LIMIT ?)", date,
        most)
      .exec();
}

std::map<int, Absence> Records::absences(int game) const {
  std::map<int, Absence> by_seat;
  Query row(*database_,
            "SELECT seat, left_first, has_dropped, came_online FROM absences WHERE game = ?", game);
  while (row.executeStep()) {
    by_seat[row.number(0)] = {.left_first = row.number(1) != 0,
                              .has_dropped = row.number(2) != 0,
                              .came_online = row.number(3) != 0};
  }
  return by_seat;
}

void Records::save_absence(int game, int seat, const Absence& absence) {
  Query(*database_, "REPLACE INTO absences VALUES (?, ?, ?, ?, ?)", game, seat,
        absence.left_first ? 1 : 0, absence.has_dropped ? 1 : 0, absence.came_online ? 1 : 0)
      .exec();
}

Json Records::analysis(int game) const {
  Query row(*database_, "SELECT body FROM analyses WHERE game = ?", game);
  return row.executeStep() ? row.object(0) : Json();
}

// The game may have been forgotten meanwhile.
void Records::add_analysis(int game, const Json& analysis) {
  Query(*database_, "INSERT OR IGNORE INTO analyses SELECT id, ? FROM games WHERE id = ?",
        json::line(analysis), game)
      .exec();
}

void Records::add_reader(int game, const std::string& nick, bool played) {
  Query(*database_, "INSERT OR IGNORE INTO readers VALUES (?, ?, ?)", game, nick, played ? 1 : 0)
      .exec();
}

std::set<std::string> Records::readers(int game) const {
  std::set<std::string> nicks;
  for (Query row(*database_, "SELECT nick FROM readers WHERE game = ?", game); row.executeStep();)
    nicks.insert(row.text(0));
  return nicks;
}

Json Records::history(const std::string& reader, const std::string& player, int before,
                      int count) const {
  // Each walks an index, so that neither reads more as the store grows.
  constexpr const char* kOfAnybody = R"(
    SELECT summary FROM games WHERE id IN (
      SELECT * FROM (SELECT id FROM games INDEXED BY public_games
        WHERE NOT private AND finished IS NOT NULL AND id < ?3 ORDER BY id DESC LIMIT ?4)
      UNION SELECT * FROM (SELECT game FROM readers CROSS JOIN games ON id = game
        WHERE nick = ?1 AND finished IS NOT NULL AND game < ?3 ORDER BY game DESC LIMIT ?4))
    ORDER BY id DESC LIMIT ?4)";
  constexpr const char* kOfOnePlayer = R"(
    SELECT summary FROM readers AS seat CROSS JOIN games ON id = seat.game
    WHERE seat.nick = ?2 AND seat.played AND finished IS NOT NULL AND seat.game < ?3
      AND (NOT private OR EXISTS (SELECT 1 FROM readers WHERE game = id AND nick = ?1))
    ORDER BY seat.game DESC LIMIT ?4)";
  Query row(*database_, player.empty() ? kOfAnybody : kOfOnePlayer, reader, player, before, count);
  Json games = Json::array();
  while (row.executeStep()) games.push_back(row.object(0));
  return games;
}

bool Records::has_dictionary(const std::string& fingerprint) const {
  return Query(*database_, "SELECT 1 FROM dictionaries WHERE fingerprint = ?", fingerprint)
      .executeStep();
}

std::string Records::dictionary(const std::string& fingerprint) const {
  Query row(*database_, "SELECT file FROM dictionaries WHERE fingerprint = ?", fingerprint);
  return row.executeStep() ? row.text(0) : "";
}

void Records::add_dictionary(const std::string& fingerprint, std::string_view file) {
  Query insert(*database_, "INSERT INTO dictionaries VALUES (?, ?)", fingerprint);
  insert.bindNoCopy(2, file.data(), static_cast<int>(file.size()));
  insert.exec();
}

}  // namespace wordhall::protocol
