#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "protocol/store/records.hpp"

// The store as a file: its schema, opening and copying it, and what can go wrong with it.
namespace wordhall::protocol {
namespace {

constexpr int kMillisToWaitForLock = 5000;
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
)",
                                    R"(
CREATE TABLE bans (nick TEXT PRIMARY KEY, origin TEXT NOT NULL);
ALTER TABLE events ADD COLUMN date INTEGER NOT NULL DEFAULT 0;
CREATE INDEX readers_by_nick ON readers (nick, game);
CREATE INDEX public_games ON games (id) WHERE NOT private AND finished IS NOT NULL;
)",
                                    R"(
CREATE TABLE absences (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL,
  left_first INTEGER NOT NULL, has_dropped INTEGER NOT NULL, came_online INTEGER NOT NULL,
  PRIMARY KEY (game, seat)) WITHOUT ROWID;
)"};

// It holds the racks and shuffles of running games, so only its owner may read it.
Result<Descriptor> lock_store(const std::string& name) {
  Descriptor lock(::open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (lock.get() < 0) {
    return fail("bad-store",
                "cannot write the store {}: {}; make it and its folder writable, or name another "
                "with --store",
                name, system_reason());
  }
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
  return fail("store-in-use",
              "another host is using the store {}; stop it, or name another with --store", name);
}

Path unused_name_beside(const Path& store) {
  std::error_code ignored;
  for (int number = 1;; ++number) {
    Path name = fmt::format("{}.replaced-{}", store.string(), number);
    if (!std::filesystem::exists(name, ignored)) return name;
  }
}

}  // namespace

Records::~Records() = default;

Result<std::unique_ptr<Records>> Records::open(const std::optional<Path>& path) {
  std::unique_ptr<Records> records(new Records);
  const std::string& name = records->name_ =
      path ? std::filesystem::absolute(*path).string() : ":memory:";
  if (path) records->lock_ = WH_TRY(lock_store(name));
  try {
    records->database_ =
        std::make_unique<SQLite::Database>(name, SQLite::OPEN_READWRITE, kMillisToWaitForLock);
    WH_TRY(records->prepare());
  } catch (const SQLite::Exception& failure) {
    return fail("bad-store", "{}", records->explain(failure));
  }
  return records;
}

Result<int> Records::version() const {
  const auto number = [&](const char* sql) { return database_->execAndGet(sql).getInt(); };
  if (number("SELECT count(*) FROM sqlite_master") > 0 &&
      number("PRAGMA application_id") != kApplicationId) {
    return fail("bad-store", "{} is not a Wordhall store; name another with --store", name_);
  }
  const int found = number("PRAGMA user_version");
  if (found >= 0 && found <= std::ssize(kMigrations)) return found;
  return fail("newer-format", "the store {} has version {}, which needs a newer Wordhall", name_,
              found);
}

Result<> Records::prepare() {
  const int first = WH_TRY(version());
  // A copy made by hand may be open to others. SQLite gives its other files the same mode.
  using std::filesystem::perms;
  if (std::error_code ignored; std::filesystem::is_regular_file(name_, ignored)) {
    std::filesystem::permissions(name_, perms::group_all | perms::others_all,
                                 std::filesystem::perm_options::remove, ignored);
  }
  database_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  // Even with nothing to migrate, this finds a store that cannot be written.
  begin();
  for (int step = first; step < std::ssize(kMigrations); ++step) {
    database_->exec(fmt::format("{}; PRAGMA application_id = {}; PRAGMA user_version = {}",
                                kMigrations[step], kApplicationId, step + 1));
  }
  commit();
  return {};
}

void Records::begin() { database_->exec("BEGIN IMMEDIATE"); }
void Records::commit() { database_->exec("COMMIT"); }

Result<> Records::back_up(const Path& store, const Path& copy) {
  Records source;
  source.name_ = std::filesystem::absolute(store).string();
  if (::access(store.c_str(), R_OK) != 0) {
    return fail("bad-store", "cannot read the store {}: {}; {}", source.name_, system_reason(),
                errno == EACCES ? "run this as its owner" : "check its name");
  }
  try {
    source.database_ = std::make_unique<SQLite::Database>(source.name_, SQLite::OPEN_READONLY,
                                                          kMillisToWaitForLock);
    if (WH_TRY(source.version()) == 0)
      return fail("bad-store", "{} is empty; check its name", source.name_);
    if (source.database_->execAndGet("PRAGMA quick_check(1)").getString() != "ok")
      throw SQLite::Exception("its pages do not add up", SQLITE_CORRUPT);
    return make_file(copy, WriteMode::kNewPrivate, [&](const Path& draft, int /*descriptor*/) {
      SQLite::Statement vacuum(*source.database_, "VACUUM INTO ?");
      vacuum.bind(1, std::filesystem::absolute(draft).string());
      vacuum.exec();
      return true;
    });
  } catch (const SQLite::Exception& failure) {
    if (failure.getErrorCode() != SQLITE_FULL && failure.getErrorCode() != SQLITE_IOERR)
      return fail("bad-store", "{}", source.explain(failure));
    return fail("cannot-write", "cannot write {}: {}", copy.string(), failure.what());
  }
}

Result<std::optional<Path>> Records::restore(const Path& backup, const Path& store) {
  const Scratch draft(store.string() + ".restoring-" + std::to_string(::getpid()));
  WH_TRY(back_up(backup, draft.path()));
  const Result<Descriptor> lock = lock_store(store);
  if (!lock) return tl::unexpected(lock.error());
  struct stat old{};
  if (::fstat(lock->get(), &old) == 0)
    std::ignore = ::chown(draft.path().c_str(), old.st_uid, old.st_gid);
  // The old store's log would be replayed onto the new one, and ruin it.
  const Path aside = unused_name_beside(store);
  const auto move = [](const Path& from, const Path& to) -> Result<> {
    if (::rename(from.c_str(), to.c_str()) == 0 || errno == ENOENT) return {};
    return fail("cannot-write", "cannot move {}: {}", from.string(), system_reason());
  };
  for (const char* suffix : {"", "-wal", "-shm"}) {
    if (old.st_size > 0) WH_TRY(move(store.string() + suffix, aside.string() + suffix));
    if (old.st_size == 0) ::unlink((store.string() + suffix).c_str());
  }
  WH_TRY(move(draft.path(), store));
  return old.st_size > 0 ? std::optional(aside) : std::nullopt;
}

std::string Records::explain(const std::exception& failure) const {
  const auto say = [&](std::string_view state, std::string_view remedy) {
    return fmt::format("the store {} {} ({}); {}", name_, state, failure.what(), remedy);
  };
  const auto* from_sqlite = dynamic_cast<const SQLite::Exception*>(&failure);
  switch (from_sqlite != nullptr ? from_sqlite->getErrorCode() : SQLITE_CORRUPT) {
    case SQLITE_FULL:
    case SQLITE_IOERR:
      return say("is on a disk that is full or failing", "make room, and start the host again");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM: return say("cannot be written", "make it and its folder writable");
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      return say("is locked by another program", "close that, and start the host again");
    default:
      return say("is damaged, or is no store", "restore a backup with `wordhall admin restore`");
  }
}

}  // namespace wordhall::protocol
