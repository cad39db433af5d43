#include "protocol/host/hall/tables.hpp"

namespace wordhall::protocol {

Table& Tables::add(std::unique_ptr<Table> table, const Saved& saved) {
  const int id = table->id();
  entries_[id] = {.table = std::move(table), .saved = saved};
  return change(id);
}

void Tables::remove(int id) {
  if (const std::optional<Millis> due = entries_.at(id).deadline) schedule_.erase({*due, id});
  changed_.erase(id);
  entries_.erase(id);
}

const Table* Tables::find(int id) const {
  const auto found = entries_.find(id);
  return found == entries_.end() ? nullptr : found->second.table.get();
}

const Table* Tables::after(int id) const {
  const auto found = entries_.upper_bound(id);
  return found == entries_.end() ? nullptr : found->second.table.get();
}

std::vector<const Table*> Tables::all() const {
  std::vector<const Table*> tables;
  tables.reserve(entries_.size());
  for (const auto& [id, entry] : entries_) tables.push_back(entry.table.get());
  return tables;
}

Table& Tables::change(int id) {
  changed_.insert(id);
  return *entries_.at(id).table;
}

Tables::Entry* Tables::take_changed() {
  return changed_.empty() ? nullptr : &entries_.at(changed_.extract(changed_.begin()).value());
}

void Tables::schedule(Entry& entry) {
  const int id = entry.table->id();
  if (entry.deadline) schedule_.erase({*entry.deadline, id});
  entry.deadline = entry.table->deadline();
  if (entry.deadline) schedule_.emplace(*entry.deadline, id);
}

void Tables::wake_due(Millis now) {
  for (auto due = schedule_.begin(); due != schedule_.end() && due->first <= now; ++due)
    changed_.insert(due->second);
}

std::optional<Millis> Tables::deadline() const {
  return schedule_.empty() ? std::nullopt : std::optional(schedule_.begin()->first);
}

}  // namespace wordhall::protocol
