#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "platform/descriptor.hpp"
#include "platform/files.hpp"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace wordhall::protocol {

// One connection to a store's SQLite file (docs/hall.md). Once it is open, failures are exceptions.
class Database {
 public:
  // A shared store is for those who play no games in it, and takes no lock.
  enum class Use : bool { kExclusive, kShared };

  // Brings the schema up to date. With no path, everything stays in memory. A file is locked
  // against other hosts.
  static Result<std::shared_ptr<Database>> open(const std::optional<Path>& path,
                                                Use use = Use::kExclusive);
  // Takes no lock and changes nothing, so the schema may be an older one.
  static Result<std::shared_ptr<Database>> open_to_read(const Path& path);
  // Keeps hosts out while the file is replaced.
  static Result<Descriptor> lock_file(const Path& path);

  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  [[nodiscard]] const std::optional<Path>& path() const { return path_; }
  // What is wrong with the store, and the remedy.
  [[nodiscard]] std::string explain(const std::exception& failure) const;

  // Its changes reach the disk together, or not at all.
  void write(const std::function<void()>& changes);
  // All that it reads is of one moment.
  void read(const std::function<void()>& queries);
  // Of the schema.
  [[nodiscard]] Result<int> version();

 private:
  friend class Query;

  explicit Database(const std::optional<Path>& path);
  [[nodiscard]] std::string name() const { return path_ ? path_->string() : ":memory:"; }
  Result<> migrate();

  std::optional<Path> path_;
  // Closed last, since closing any descriptor of the file drops SQLite's own locks.
  Descriptor lock_;
  std::unique_ptr<SQLite::Database> connection_;
  // By the address of their text.
  std::unordered_map<const char*, std::unique_ptr<SQLite::Statement>> statements_;
  std::mutex mutex_;  // A store in memory has only the one connection, for two threads.
};

}  // namespace wordhall::protocol
