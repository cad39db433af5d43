#include "protocol/host/store/backup.hpp"

#include <sqlite3.h>
#include <sys/stat.h>

#include "protocol/host/store/query.hpp"
#include "protocol/host/store/stored_game.hpp"

namespace wordhall::protocol {
namespace {

// `remedy` is for a source that is damaged.
Result<> copy_store(const Path& from, const Path& to, std::string_view remedy) {
  const std::shared_ptr<Database> source = WH_TRY(Database::open_to_read(from));
  const std::string name = std::filesystem::absolute(from).string();
  try {
    if (WH_TRY(source->version()) == 0)
      return fail("bad-store", "{} is empty; check its name", name);
    if (Query check(*source, "PRAGMA quick_check(1)"); !check.next_row() || check.text(0) != "ok")
      throw SQLite::Exception("its pages do not add up", SQLITE_CORRUPT);
    return make_file(to, WriteMode::kNewPrivate, [&](const Path& draft, int /*descriptor*/) {
      Query(*source, "VACUUM INTO ?", std::filesystem::absolute(draft).string()).run();
      return true;
    });
  } catch (const SQLite::Exception& failure) {
    switch (failure.getErrorCode()) {
      case SQLITE_FULL:
      case SQLITE_IOERR:
        return fail("cannot-write", "cannot write {}: {}", to.string(), failure.what());
      case SQLITE_NOTADB:
        return fail("bad-store", "{} is not a Wordhall store; check its name", name);
      case SQLITE_CORRUPT:
        return fail("bad-store", "{} is damaged ({}); {}", name, failure.what(), remedy);
      default: return fail("bad-store", "{}", source->explain(failure));
    }
  }
}

Result<> check_game(Database& database, int id, std::map<std::string, Result<>>& dictionaries) {
  const GameRows rows = load_game(database, id).value_or(GameRows{.id = id});
  const StoredGame stored = WH_TRY(replay_stored(rows));
  if (rows.finished) return {};
  // A game cannot go on without its words.
  const std::string& fingerprint = stored.setup.table.info.dictionary.fingerprint;
  const auto [verdict, is_new] = dictionaries.try_emplace(fingerprint);
  if (is_new) {
    verdict->second =
        located("its dictionary", Lexicon::open(Blob(load_dictionary(database, fingerprint))))
            .map([](const Lexicon&) {});
  }
  if (!verdict->second) return damaged_game(id, verdict->second.error());
  return {};
}

Path unused_name_beside(const Path& store) {
  std::error_code ignored;
  for (int number = 1;; ++number) {
    Path name = fmt::format("{}.replaced-{}", store.string(), number);
    if (!std::filesystem::exists(name, ignored)) return name;
  }
}

// Root restores a store for the service's own user, who owns the old store or else its folder.
Result<> give_to_owner(const Path& draft, const Path& store) {
  if (::geteuid() != 0) return {};
  struct stat owner{};
  if (::stat(store.c_str(), &owner) != 0 || owner.st_uid == 0)
    ::stat(std::filesystem::absolute(store).parent_path().c_str(), &owner);
  if (::chown(draft.c_str(), owner.st_uid, owner.st_gid) == 0) return {};
  return fail("cannot-write", "cannot give {} to user {}: {}; run this as that user",
              store.string(), owner.st_uid, system_reason());
}

}  // namespace

Result<std::vector<DamagedGame>> damaged_games_in(const Path& store) {
  const std::shared_ptr<Database> database = WH_TRY(Database::open_to_read(store));
  std::vector<DamagedGame> damaged;
  std::map<std::string, Result<>> dictionaries;
  try {
    for (const int id : all_games(*database)) {
      if (const Result<> whole = check_game(*database, id, dictionaries); !whole)
        damaged.push_back({.id = id, .why = whole.error().message});
    }
  } catch (const SQLite::Exception& failure) {
    return fail("bad-store", "{}", database->explain(failure));
  }
  return damaged;
}

Result<std::vector<DamagedGame>> back_up(const Path& store, const Path& copy) {
  WH_TRY(copy_store(store, copy, "restore an earlier backup with `wordhall admin restore`"));
  return damaged_games_in(copy);
}

Result<std::optional<Path>> restore_backup(const Path& backup, const Path& store) {
  const Scratch draft(store.string() + ".restoring-" + std::to_string(::getpid()));
  WH_TRY(copy_store(backup, draft.path(), "name another backup"));
  WH_TRY(give_to_owner(draft.path(), store));
  const Result<Descriptor> lock = Database::lock_file(store);
  if (!lock) return tl::unexpected(lock.error());
  std::error_code unknown;
  const bool has_old = std::filesystem::file_size(store, unknown) > 0;

  // The old store's log would be replayed onto the new one, and ruin it.
  const Path aside = unused_name_beside(store);
  const auto move = [](const Path& from, const Path& to) -> Result<> {
    if (::rename(from.c_str(), to.c_str()) == 0 || errno == ENOENT) return {};
    return fail("cannot-write", "cannot move {}: {}", from.string(), system_reason());
  };
  for (const char* suffix : {"", "-wal", "-shm"}) {
    if (has_old) WH_TRY(move(store.string() + suffix, aside.string() + suffix));
    if (!has_old) ::unlink((store.string() + suffix).c_str());
  }
  WH_TRY(move(draft.path(), store));
  WH_TRY(sync_folder(std::filesystem::absolute(store).parent_path()));
  return has_old ? std::optional(aside) : std::nullopt;
}

}  // namespace wordhall::protocol
