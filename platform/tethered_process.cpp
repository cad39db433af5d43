#include "platform/tethered_process.hpp"

#include <csignal>

#include "engine/base/text.hpp"

namespace wordhall {

Result<TetheredProcess> TetheredProcess::start(ChildProcess::Command command) {
  Pipe errors;
  Pipe tether;
  ::fcntl(errors.reading.get(), F_SETFL, O_NONBLOCK);
  // The watcher comes first, so that there is no moment at which the program runs unwatched.
  ChildProcess::Command watch = through_shell("read -r nothing; kill -9 0");
  watch.input = tether.reading.get();
  watch.errors = -1;
  ChildProcess watcher = WH_TRY(ChildProcess::start(watch));
  command.errors = errors.writing.get();
  command.group = watcher.id();
  ChildProcess process = WH_TRY(ChildProcess::start(command));
  return TetheredProcess(std::move(process), std::move(watcher), std::move(tether.writing),
                         std::move(errors.reading));
}

TetheredProcess::~TetheredProcess() {
  // The watcher has not been reaped, so the group's number is still ours.
  if (watcher_.id() > 0) ::kill(-watcher_.id(), SIGKILL);
}

std::string TetheredProcess::take_errors() {
  constexpr std::size_t kKept = 400;
  std::array<char, 65536> chunk;  // NOLINT(*-member-init): read() fills what is used.
  const std::string_view fresh(
      chunk.data(), std::max<ssize_t>(::read(errors_.get(), chunk.data(), chunk.size()), 0));
  last_words_ += fresh;
  last_words_.erase(0, last_words_.size() - std::min(last_words_.size(), kKept));
  return std::string(fresh);
}

std::string TetheredProcess::how_it_ended() {
  const std::optional<int> status = wait_for(std::chrono::milliseconds(250));
  take_errors();
  std::string how = status ? fmt::format("it exited with status {}", *status) : "it hung up";
  const std::string_view words = text::trim(last_words_);
  if (!words.empty()) how += ", saying: " + text::printable(words.substr(words.rfind('\n') + 1));
  return how;
}

}  // namespace wordhall
