#include "platform/event_file.hpp"

#include <sys/file.h>

#include "platform/entropy.hpp"

namespace wordhall {
namespace {

constexpr std::size_t kMaxEventBytes = 256 * kMegabyte;

// Without a last line that a kill has cut short.
std::string_view whole_lines(std::string_view bytes) {
  const std::size_t end = bytes.rfind('\n') + 1;
  return json::parse_object(text::trim(bytes.substr(end))) ? bytes : bytes.substr(0, end);
}

Result<club::Event> read_tsh_folder(const Path& path, std::string_view config,
                                    const std::string& encoding, club::Remarks& remarks) {
  club::Event event;
  const auto divisions =
      WH_TRY(located(path.string(), club::read_tsh_config(event.settings, config, remarks)));
  for (const auto& [name, file] : divisions) {
    const Path beside = path.parent_path() / file;
    WH_TRY(located(beside.string(),
                   club::read_tsh(event, name, WH_TRY(read_club_text(beside, encoding)))));
  }
  return event;
}

}  // namespace

Result<EventFile> EventFile::create(const Path& path, const Secret& lots,
                                    const club::Author& author, const club::Event& event) {
  const club::Log log(lots, hex(fresh_secret().bytes).substr(0, 32));
  const std::string beginning = WH_TRY(log.line_for(author, [&](club::Event& empty) {
    empty = event;
    return fmt::format("The event begins with {}.",
                       text::counted(std::ssize(event.players), "player"));
  }));
  // It holds the director's key.
  Result<> written = write_file(path, log.heading() + beginning, WriteMode::kNewPrivate);
  if (!written && written.error().code == "exists")
    return fail("exists", "{} exists already; name another file", path.string());
  WH_TRY(written);
  return open(path);
}

Result<EventFile> EventFile::open(const Path& path) {
  EventFile file(path);
  WH_TRY(file.refresh());
  return file;
}

Result<Descriptor> EventFile::lock(bool to_write) const {
  Descriptor file(::open(path_.c_str(), (to_write ? O_WRONLY | O_APPEND : O_RDONLY) | O_CLOEXEC));
  if (file.get() >= 0 && TEMP_FAILURE_RETRY(::flock(file.get(), to_write ? LOCK_EX : LOCK_SH)) == 0)
    return file;
  return fail(to_write ? "cannot-write" : "cannot-read", "cannot {} {}: {}{}",
              to_write ? "write" : "read", path_.string(), system_reason(),
              errno == ENOENT ? "; `wordhall club new` makes an event" : "");
}

Result<bool> EventFile::catch_up() {
  const Blob file = WH_TRY(read_file(path_, kMaxEventBytes));
  const std::string_view bytes = whole_lines(file.bytes());
  if (!bytes_.empty() && bytes == bytes_) return false;
  std::string_view news = bytes;
  if (!bytes_.empty() && bytes.starts_with(bytes_)) {
    news.remove_prefix(bytes_.size());
  } else {
    log_ =
        WH_TRY(located(path_.string(), club::Log::from_heading(text::trim(text::take_line(news)))));
  }
  bytes_.clear();  // After a failure, all must be read afresh.
  WH_TRY(located(path_.string(), log_.read(news)));
  bytes_ = bytes;
  return true;
}

Result<bool> EventFile::refresh() {
  return lock(false).and_then([this](const Descriptor& /*held*/) { return catch_up(); });
}

club::Said EventFile::append(const std::function<Result<std::string>()>& make_line) {
  const Result<Descriptor> locked = lock(true);
  if (!locked) return tl::unexpected(locked.error());
  const Descriptor& file = *locked;
  WH_TRY(catch_up());
  const std::string line = (bytes_.ends_with('\n') ? "" : "\n") + WH_TRY(make_line());
  const auto size = static_cast<off_t>(bytes_.size());
  if (::ftruncate(file.get(), size) != 0 || !write_all(file.get(), line) ||
      ::fdatasync(file.get()) != 0) {
    const std::string reason = system_reason();
    std::ignore = ::ftruncate(file.get(), size);
    return fail("cannot-write", "cannot write {}: {}; nothing is changed", path_.string(), reason);
  }
  WH_TRY(catch_up());
  return log_.entries().back().what;
}

club::Said EventFile::change(const club::Author& author, const club::Change& change) {
  return append([&] { return log_.line_for(author, change); });
}

club::Said EventFile::undo(const club::Author& author, std::optional<int> number) {
  return append([&] { return log_.line_to_undo(author, number); });
}

Result<std::string> read_club_text(const Path& path, const std::string& encoding) {
  const Blob file = WH_TRY(read_file(path, kMaxRecordBytes));
  return located(path.string(), text::decode(file.bytes(), encoding));
}

Result<club::Event> read_event(const Path& path, const std::string& encoding,
                               club::Remarks& remarks) {
  if (path != "-" && text::trim(WH_TRY(read_file(path, kMaxEventBytes)).bytes()).starts_with('{'))
    return WH_TRY(EventFile::open(path)).event();
  const std::string written = WH_TRY(read_club_text(path, encoding));
  if (text::lower(path.extension().string()) == ".tsh")
    return read_tsh_folder(path, written, encoding, remarks);
  if (club::is_tou(written)) return located(path.string(), club::read_tou(written));
  club::Event event;
  WH_TRY(located(path.string(), club::read_tsh(event, "A", written)));
  return event;
}

}  // namespace wordhall
