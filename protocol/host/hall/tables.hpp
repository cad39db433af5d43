#pragma once

#include <ranges>

#include "protocol/host/table/table.hpp"

namespace wordhall::protocol {

// The open tables by number, which of them have changed, and when each next needs attention.
class Tables {
 public:
  // How much of a table the store has been given.
  struct Saved {
    std::size_t events = 0;
    std::size_t guests = 0;
    std::array<Absence, kMaxPlayers> absences{};
  };

  struct Entry {
    std::unique_ptr<Table> table;
    Saved saved;
    std::vector<std::string> linked;  // The users whose `tables` name it, in order.
    std::optional<Millis> deadline;
  };

  explicit Tables(int last_id) : last_id_(last_id) {}

  int fresh_id() { return ++last_id_; }
  Table& add(std::unique_ptr<Table> table, const Saved& saved);
  void remove(int id);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const Table* find(int id) const;
  // It must exist.
  [[nodiscard]] const Table& at(int id) const { return *entries_.at(id).table; }
  [[nodiscard]] const Table* after(int id) const;
  [[nodiscard]] std::vector<const Table*> all() const;

  // The table, which will be stored and published when the hall's step ends. It must exist.
  Table& change(int id);
  [[nodiscard]] const std::set<int>& changed() const { return changed_; }
  // Null once there are no more.
  Entry* take_changed();
  Entry& entry(int id) { return entries_.at(id); }

  // Notes when the table next needs attention.
  void schedule(Entry& entry);
  // Marks as changed those whose time has come.
  void wake_due(Millis now);
  [[nodiscard]] std::optional<Millis> deadline() const;

 private:
  std::map<int, Entry> entries_;
  std::set<int> changed_;
  std::set<std::pair<Millis, int>> schedule_;
  int last_id_;
};

}  // namespace wordhall::protocol
