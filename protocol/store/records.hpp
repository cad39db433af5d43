#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/base/json.hpp"
#include "engine/rating/glicko.hpp"
#include "platform/descriptor.hpp"
#include "platform/files.hpp"
#include "protocol/table/absence.hpp"

namespace SQLite {
class Database;
}

namespace wordhall::protocol {

struct StoredUser {
  std::string nick;
  std::string secret_hash;
  bool bot = false;
  std::string level;  // If it is a bot that the host starts.
  std::string language;
  std::string country;
  std::map<std::string, Rating> ratings;  // By kind of game.
};

struct Ban {
  std::string nick;
  std::string origin;
};

struct StoredGame {
  int id = 0;
  Json setup;
  std::int64_t started = 0;
  std::int64_t last_active = 0;
  bool is_private = false;
  bool finished = false;
  std::vector<Json> events;
};

// The store's tables (docs/hall.md), used from one thread at a time. Failures are exceptions.
class Records {
 public:
  // With no path, everything stays in memory. A file is locked against other hosts.
  static Result<std::unique_ptr<Records>> open(const std::optional<Path>& path);
  Records(const Records&) = delete;
  Records& operator=(const Records&) = delete;
  ~Records();

  // Copies a store, which may be in use, as it stands at one moment. It replaces no file.
  static Result<> back_up(const Path& store, const Path& copy);
  // Puts a copy of a backup in place of a store that no host is using. Returns the name under which
  // the old store is kept, if there was one.
  static Result<std::optional<Path>> restore(const Path& backup, const Path& store);

  // What is wrong with the store, and the remedy.
  [[nodiscard]] std::string explain(const std::exception& failure) const;

  void begin();
  void commit();

  [[nodiscard]] std::vector<StoredUser> users() const;
  void save_user(const StoredUser& user);
  [[nodiscard]] std::vector<Ban> bans() const;
  void add_ban(const Ban& ban);
  void remove_ban(const std::string& nick);

  [[nodiscard]] int last_game_id() const;
  [[nodiscard]] std::vector<int> unfinished_games() const;
  [[nodiscard]] std::optional<StoredGame> game(int id) const;
  void add_game(const StoredGame& game);
  void add_event(int game, std::int64_t date, const Json& event);
  void finish_game(int game, std::int64_t date, const Json& summary);
  void forget_games_finished_before(std::int64_t date, int most);

  // By seat, for those that have any.
  [[nodiscard]] std::map<int, Absence> absences(int game) const;
  void save_absence(int game, int seat, const Absence& absence);

  // Null if there is none. A game keeps its first.
  [[nodiscard]] Json analysis(int game) const;
  void add_analysis(int game, const Json& analysis);

  // A private game can be read by its players, and by those who were invited to it or shown it.
  void add_reader(int game, const std::string& nick, bool played);
  [[nodiscard]] std::set<std::string> readers(int game) const;
  // The summaries of finished games that `reader` may see, newest first.
  [[nodiscard]] Json history(const std::string& reader, const std::string& player, int before,
                             int count) const;

  // Kept so that a game can go on with its own words after the host has changed its dictionary.
  [[nodiscard]] bool has_dictionary(const std::string& fingerprint) const;
  [[nodiscard]] std::string dictionary(const std::string& fingerprint) const;
  void add_dictionary(const std::string& fingerprint, std::string_view file);

 private:
  Records() = default;
  [[nodiscard]] Result<int> version() const;
  Result<> prepare();

  std::string name_;
  // Closed last, since closing any descriptor of the file drops SQLite's own locks.
  Descriptor lock_;
  std::unique_ptr<SQLite::Database> database_;
};

}  // namespace wordhall::protocol
