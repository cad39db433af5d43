#pragma once

#include <map>
#include <set>

#include "protocol/host/hall_settings.hpp"
#include "protocol/host/outbox.hpp"
#include "protocol/host/users.hpp"

namespace wordhall::protocol {

// The hall's people and tables. It keeps them in step with the store, and tells people what
// changed.
class Floor {
 public:
  // What the store held at the start.
  struct Restored {
    std::vector<StoredUser> users;
    std::vector<Ban> bans;
    std::vector<std::unique_ptr<Table>> tables;
    std::map<int, std::size_t> events_stored;
    int last_table_id = 0;
  };

  Floor(const HallSettings& settings, Restored restored, Store& store, Outbox& outbox);

  [[nodiscard]] const HallSettings& settings() const { return settings_; }
  [[nodiscard]] Moment moment() const { return moment_; }
  [[nodiscard]] Users& users() { return users_; }
  [[nodiscard]] const std::map<const Link*, User*>& online() const { return online_; }
  // The same people, by their names' comparison keys.
  [[nodiscard]] const std::map<std::string, User*>& roll() const { return roll_; }
  [[nodiscard]] std::vector<const Table*> tables() const;
  [[nodiscard]] std::size_t table_count() const { return tables_.size(); }
  [[nodiscard]] const Table* table_after(int id) const;
  [[nodiscard]] const Table* find_table(int id) const;
  [[nodiscard]] std::optional<int> match_table() const { return match_table_; }
  [[nodiscard]] bool match_is_over() const {
    return settings_.match && settings_.match->games == games_played_;
  }

  // The table, which will be stored and published at the next `settle`. It must exist.
  Table& change(int id);
  Table& open_table(Table::Settings settings, Gathering gathering);
  // A game that starts at once between these users, who must be online, in this order of play.
  void arrange_game(std::span<const std::string> nicks, const Secret& secret);

  static void follow(User& user, Table& table, std::size_t seen = 0, bool quietly = false);
  // Leaves every table that has not started, other than this one.
  void leave_gatherings(User& user, int kept);
  Result<> seat_bot(Table& table, const std::string& level);

  void log_in(User& user, Link& link);
  void log_out(User& user);
  void hang_up(User& user);
  // Tells them why, and hangs up.
  void show_out(User& user, std::string_view reason);
  void save(const User& user);
  [[nodiscard]] Store& store() { return store_; }
  // These go out at the next `settle`, to those who are online.
  void tell(const std::string& nick, Json notice) { mail_.emplace_back(nick, std::move(notice)); }
  void tell_everyone(Json notice) { news_.push_back(std::move(notice)); }
  // Counts a copy for each listener, so that the traffic does not grow with the square of them.
  [[nodiscard]] Allowance& public_chat() { return public_chat_; }

  // Reads the clock, and acts on the deadlines that have passed.
  void advance();
  [[nodiscard]] std::optional<Millis> deadline() const;
  // Starts the games that are ready and queues what is new for the store, saying nothing yet.
  void store_changes();
  void settle();
  void report_unfinished();
  // Ends a game that nobody plays: a rated one is lost by whoever stayed away, and others aborted.
  void abandon(int id);

 private:
  struct Entry {
    std::unique_ptr<Table> table;
    std::size_t events_stored = 0;
    std::size_t guests_stored = 0;
    std::vector<Absence> absences_stored;
    std::optional<Millis> deadline;
    std::set<std::string> linked;  // Users whose `tables` name it.
  };

  void settle_table(int id);
  void store_events(Entry& entry);
  [[nodiscard]] bool is_rated(const Table& table);
  void note_online(const User& user, bool leaving);
  Store::Job readers_job(const Table& table);
  Store::Job conclude(Table& table, const Outcome& outcome);
  void link_users(int id, Entry& entry, bool closing);
  void open_match_table(const std::vector<std::string>& spectators);
  void start_bot(User& bot);
  void deliver(const std::string& nick, const Json& notice);
  void report(const Table& table);
  void forget_if_gone(const User& user);

  const HallSettings& settings_;
  Store& store_;
  Outbox& outbox_;
  Moment moment_;
  Users users_;
  std::map<const Link*, User*> online_;
  std::map<std::string, User*> roll_;
  std::map<int, Entry> tables_;
  std::set<int> changed_;
  std::set<std::pair<Millis, int>> schedule_;
  std::vector<std::pair<std::string, Json>> mail_;
  std::vector<Json> news_;
  Allowance public_chat_{Limits::kPublicCopiesASecond, 10 * Limits::kPublicCopiesASecond};
  std::set<std::string> running_bots_;
  std::optional<int> match_table_;
  int last_table_id_;
  int games_played_ = 0;
};

}  // namespace wordhall::protocol
