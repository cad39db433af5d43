#pragma once

#include <functional>

#include "engine/base/random.hpp"
#include "engine/club/cells.hpp"
#include "engine/club/roster.hpp"

namespace wordhall::club {

struct Author {
  std::string name;
  std::int64_t time = 0;  // In seconds since 1970.
};

struct Entry {
  Author author;
  std::string what;
  int undoes = 0;  // The number of an entry, from 1.
  bool is_undone = false;
  Cells before;  // Null where there was no such cell.
  Cells after;
};

using Change = std::function<Said(Event&)>;

// An event with every change that was ever made to it. Entries hold what came of a change rather
// than the order for it, so a later version reads the same pairings however it would pair.
class Log {
 public:
  static constexpr int kVersion = 1;

  // `lots` decides the draws, and `key` opens the director's page.
  Log(const Secret& lots, std::string key) : lots_(lots), key_(std::move(key)) {}

  // The first line of its file.
  [[nodiscard]] std::string heading() const;
  static Result<Log> from_heading(std::string_view line);
  // Follows further lines. After a failure it is of no use.
  Result<> read(std::string_view lines);

  [[nodiscard]] const Event& event() const { return event_; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] const Secret& lots() const { return lots_; }
  [[nodiscard]] const std::string& key() const { return key_; }

  // These give the line to be stored and then read, and change nothing themselves.
  [[nodiscard]] Result<std::string> line_for(const Author& author, const Change& change) const;
  // Without a number, it is the last change that stands.
  [[nodiscard]] Result<std::string> line_to_undo(const Author& author,
                                                 std::optional<int> number) const;

 private:
  Result<> read_entry(std::string_view line);
  [[nodiscard]] Result<int> entry_to_undo(std::optional<int> number) const;

  Secret lots_;
  std::string key_;
  std::vector<Entry> entries_;
  int lines_read_ = 1;
  Cells cells_;
  Event event_;
};

}  // namespace wordhall::club
