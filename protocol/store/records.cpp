#include "protocol/store/records.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace wordhall::protocol {
namespace {

constexpr int kApplicationId = 0x57484C4C;  // "WHLL"

// Step i takes the schema from version i to i + 1. A released step is never changed.
constexpr std::array kMigrations = {R"(
CREATE TABLE users (nick TEXT PRIMARY KEY, secret_hash TEXT NOT NULL, bot INTEGER NOT NULL,
  level TEXT NOT NULL, language TEXT NOT NULL, country TEXT NOT NULL);
CREATE TABLE ratings (nick TEXT NOT NULL REFERENCES users, game TEXT NOT NULL, value REAL NOT NULL,
  deviation REAL NOT NULL, volatility REAL NOT NULL, games INTEGER NOT NULL, PRIMARY KEY (nick, game));
CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, setup TEXT NOT NULL,
  private INTEGER NOT NULL, started INTEGER NOT NULL, finished INTEGER, summary TEXT);
CREATE INDEX games_by_end ON games (finished);
CREATE TABLE events (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seq INTEGER NOT NULL,
  body TEXT NOT NULL, PRIMARY KEY (game, seq)) WITHOUT ROWID;
CREATE TABLE readers (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, nick TEXT NOT NULL,
  played INTEGER NOT NULL, PRIMARY KEY (game, nick)) WITHOUT ROWID;
CREATE TABLE dictionaries (fingerprint TEXT PRIMARY KEY, file BLOB NOT NULL);
)",
                                    R"(
CREATE TABLE analyses (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, body TEXT NOT NULL);
)"};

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

Result<std::unique_ptr<Records>> Records::open(const std::optional<Path>& path) {
  std::unique_ptr<Records> records(new Records);
  const std::string name = path ? std::filesystem::absolute(*path).string() : ":memory:";
  if (path) {
    // It holds the racks and shuffles of running games, so only its owner may read it.
    records->lock_ = ::open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (records->lock_ < 0)
      return fail("bad-store", "cannot open the store {}: {}", name, system_reason());
    if (::flock(records->lock_, LOCK_EX | LOCK_NB) != 0) {
      return fail("store-in-use",
                  "another host is using the store {}; stop it, or name another with --store",
                  name);
    }
  }
  try {
    records->database_ = std::make_unique<SQLite::Database>(name, SQLite::OPEN_READWRITE, 5000);
    WH_TRY(located(name, records->prepare()));
  } catch (const SQLite::Exception& failure) {
    return fail("bad-store", "cannot use {} as a store: {}; name another with --store", name,
                failure.what());
  }
  return records;
}

Result<> Records::prepare() {
  const auto number = [&](const char* sql) { return database_->execAndGet(sql).getInt(); };
  if (number("SELECT count(*) FROM sqlite_master") > 0 &&
      number("PRAGMA application_id") != kApplicationId) {
    return fail("bad-store", "this database is not a Wordhall store; name another with --store");
  }
  const int version = number("PRAGMA user_version");
  if (version < 0 || version > std::ssize(kMigrations)) {
    return fail("newer-format", "the store has version {}, which needs a newer Wordhall", version);
  }
  database_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  for (int step = version; step < std::ssize(kMigrations); ++step) {
    database_->exec(
        fmt::format("BEGIN; {}; PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                    kMigrations[step], kApplicationId, step + 1));
  }
  return {};
}

Records::~Records() {
  database_.reset();  // First, since closing any descriptor of the file drops SQLite's own locks.
  if (lock_ >= 0) ::close(lock_);
}

void Records::begin() { database_->exec("BEGIN"); }
void Records::commit() { database_->exec("COMMIT"); }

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
  for (Query event(*database_, "SELECT body FROM events WHERE game = ? ORDER BY seq", id);
       event.executeStep();) {
    game.events.push_back(event.object(0));
  }
  return game;
}

void Records::add_game(const StoredGame& game) {
  Query(*database_, "INSERT INTO games (id, setup, private, started) VALUES (?, ?, ?, ?)", game.id,
        json::line(game.setup), game.is_private ? 1 : 0, game.started)
      .exec();
}

void Records::add_event(int game, const Json& event) {
  Query(*database_, "INSERT INTO events VALUES (?, ?, ?)", game, event.at("seq").get<int>(),
        json::line(event))
      .exec();
}

void Records::finish_game(int game, std::int64_t date, const Json& summary) {
  Query(*database_, "UPDATE games SET finished = ?, summary = ? WHERE id = ?", date,
        json::line(summary), game)
      .exec();
}

void Records::forget_games_finished_before(std::int64_t date) {
  Query(*database_, "DELETE FROM games WHERE finished < ?", date).exec();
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
  Query row(*database_, R"(
    SELECT summary FROM games WHERE finished IS NOT NULL AND id < ?3
      AND (NOT private OR EXISTS (SELECT 1 FROM readers WHERE game = id AND nick = ?1))
      AND (?2 = '' OR EXISTS (SELECT 1 FROM readers WHERE game = id AND nick = ?2 AND played))
    ORDER BY id DESC LIMIT ?4)",
            reader, player, before, count);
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
