#pragma once

#include "engine/club/formats/exchange.hpp"
#include "engine/club/log.hpp"
#include "platform/descriptor.hpp"
#include "platform/files.hpp"

namespace wordhall {

// A club event's log on disk. Lines are only ever added, each under a lock and after reading what
// others have added, so any number of programs may use one file and any may be killed.
class EventFile {
 public:
  // Never replaces a file.
  static Result<EventFile> create(const Path& path, const Secret& lots, const club::Author& author,
                                  const club::Event& event);
  static Result<EventFile> open(const Path& path);

  [[nodiscard]] const club::Log& log() const { return log_; }
  [[nodiscard]] const club::Event& event() const { return log_.event(); }

  // True if somebody else had changed it.
  Result<bool> refresh();
  // These return once the change is on disk.
  club::Said change(const club::Author& author, const club::Change& change);
  club::Said undo(const club::Author& author, std::optional<int> number);

 private:
  explicit EventFile(Path path) : path_(std::move(path)) {}

  [[nodiscard]] Result<Descriptor> lock(bool to_write) const;
  Result<bool> catch_up();
  club::Said append(const std::function<Result<std::string>()>& make_line);

  Path path_;
  std::string bytes_;  // That the log has followed.
  club::Log log_{{}, ""};
};

// An event, a .tou file, a .t file or a config.tsh, told apart by what it holds.
Result<club::Event> read_event(const Path& path, const std::string& encoding,
                               club::Remarks& remarks);
Result<std::string> read_club_text(const Path& path, const std::string& encoding);

}  // namespace wordhall
