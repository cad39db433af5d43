#include "protocol/host/store/database.hpp"

#include <SQLiteCpp/Savepoint.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>

#include "protocol/host/store/query.hpp"
#include "protocol/host/store/schema.hpp"

namespace wordhall::protocol {
namespace {

constexpr int kMillisToWaitForLock = 5000;

}  // namespace

Database::Database(const std::optional<Path>& path) {
  if (path) path_ = std::filesystem::absolute(*path);
}

Database::~Database() = default;

// It holds the racks and shuffles of running games, so only its owner may read it.
Result<Descriptor> Database::lock_file(const Path& path) {
  Descriptor lock(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (lock.get() < 0) {
    return fail("bad-store",
                "cannot write the store {}: {}; make it and its folder writable, or name another "
                "with --store",
                path.string(), system_reason());
  }
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
  return fail("store-in-use",
              "another host is using the store {}; stop it, or name another with --store",
              path.string());
}

Result<std::shared_ptr<Database>> Database::open(const std::optional<Path>& path, Use use) {
  std::shared_ptr<Database> database(new Database(path));
  if (path) {
    Result<Descriptor> lock = lock_file(database->name());
    const bool may_be_in_use = use == Use::kShared && !lock && lock.error().code == "store-in-use";
    if (!lock && !may_be_in_use) return tl::unexpected(lock.error());
    if (use == Use::kExclusive) database->lock_ = std::move(*lock);
  }
  try {
    database->connection_ = std::make_unique<SQLite::Database>(
        database->name(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, kMillisToWaitForLock);
    WH_TRY(database->migrate());
  } catch (const SQLite::Exception& failure) {
    return fail("bad-store", "{}", database->explain(failure));
  }
  return database;
}

Result<std::shared_ptr<Database>> Database::open_to_read(const Path& path) {
  std::shared_ptr<Database> database(new Database(path));
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
    return fail("bad-store", "{} is a folder, not a store; check its name", database->name());
  if (::access(path.c_str(), R_OK) != 0) {
    return fail("bad-store", "cannot read the store {}: {}; {}", database->name(), system_reason(),
                errno == EACCES ? "run this as its owner" : "check its name");
  }
  try {
    database->connection_ = std::make_unique<SQLite::Database>(
        database->name(), SQLite::OPEN_READONLY | SQLite::OPEN_NOMUTEX, kMillisToWaitForLock);
  } catch (const SQLite::Exception& failure) {
    return fail("bad-store", "{}", database->explain(failure));
  }
  return database;
}

Result<int> Database::version() {
  const auto number = [&](const char* sql) { return connection_->execAndGet(sql).getInt(); };
  if (number("SELECT count(*) FROM sqlite_master") > 0 &&
      number("PRAGMA application_id") != kApplicationId)
    return fail("bad-store", "{} is not a Wordhall store; check its name", name());
  const int found = number("PRAGMA user_version");
  if (found >= 0 && found <= std::ssize(kMigrations)) return found;
  return fail("newer-format", "the store {} has version {}, which needs a newer Wordhall", name(),
              found);
}

Result<> Database::migrate() {
  const int first = WH_TRY(version());
  // A copy made by hand may be open to others. SQLite gives its other files the same mode.
  using std::filesystem::perms;
  if (std::error_code ignored; std::filesystem::is_regular_file(name(), ignored)) {
    std::filesystem::permissions(name(), perms::group_all | perms::others_all,
                                 std::filesystem::perm_options::remove, ignored);
  }
  // Each running game has a page of its own to write to, so the cache has room for thousands.
  connection_->exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; "
      "PRAGMA cache_size = 6000");
  // Even with nothing to migrate, this finds a store that cannot be written.
  write([&] {
    for (int step = first; step < std::ssize(kMigrations); ++step) {
      connection_->exec(fmt::format("{}; PRAGMA application_id = {}; PRAGMA user_version = {}",
                                    kMigrations[step], kApplicationId, step + 1));
    }
  });
  return {};
}

void Database::write(const std::function<void()>& changes) {
  const std::scoped_lock lock(mutex_);
  Query(*this, "BEGIN IMMEDIATE").run();
  changes();
  Query(*this, "COMMIT").run();
}

void Database::read(const std::function<void()>& queries) {
  const std::scoped_lock lock(mutex_);
  SQLite::Savepoint moment(*connection_, "reading");
  queries();
  moment.release();
}

std::string Database::explain(const std::exception& failure) const {
  const auto say = [&](std::string_view state, std::string_view remedy) {
    return fmt::format("the store {} {} ({}); {}", name(), state, failure.what(), remedy);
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
