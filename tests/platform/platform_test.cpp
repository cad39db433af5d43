#include <csignal>

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/sandbox.hpp"

namespace {
bool acts_like_nfs = false;
}  // namespace

// Stands in for the C library's, throughout the tests.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int renameat2(int from_folder, const char* from, int to_folder, const char* to,
                         unsigned flags) noexcept {
  if (!acts_like_nfs || flags == 0)
    return static_cast<int>(::syscall(SYS_renameat2, from_folder, from, to_folder, to, flags));
  errno = EINVAL;
  return -1;
}

namespace wordhall::test {

TEST_CASE("a line past the limit is one error, and the next line is read", "[platform]") {
  const Sandbox sandbox;
  const std::string path = sandbox.file("lines", "a\r\nb\r" + std::string(200'000, 'x') + "\n\nc");
  const int descriptor = ::open(path.c_str(), O_RDONLY);
  LineReader reader(descriptor, 100);
  Strings lines;
  while (!reader.closed()) {
    reader.fill();
    while (const auto line = reader.take()) lines.push_back(line->value_or(code_of(*line)));
  }
  ::close(descriptor);
  CHECK(lines == Strings{"a", "b", "line-too-long", "", "c"});
  CHECK(reader.line_number() == 5);
}

TEST_CASE("a new file never replaces one, and a failed write leaves nothing", "[platform]") {
  const Sandbox sandbox;
  const std::string path = sandbox.file("game", "first");
  CHECK(code_of(write_file(path, "second", WriteMode::kNew)) == "exists");
  CHECK(sandbox.read("game") == "first");
  CHECK(code_of(write_file(sandbox.path("missing/game"), "x")) == "cannot-write");
  CHECK(std::distance(std::filesystem::directory_iterator(sandbox.path("")), {}) == 1);
}

TEST_CASE("a private file is closed to others", "[platform]") {
  using std::filesystem::perms;
  const Sandbox sandbox;
  must(write_file(sandbox.path("key"), "secret", WriteMode::kNewPrivate));
  CHECK(std::filesystem::status(sandbox.path("key")).permissions() ==
        (perms::owner_read | perms::owner_write));
}

TEST_CASE("an oversized or endless file is refused, and so is a folder", "[platform]") {
  const Sandbox sandbox;
  CHECK(code_of(read_file(sandbox.file("big", std::string(kMegabyte + 1, 'x')), kMegabyte)) ==
        "too-large");
  CHECK(code_of(read_file("/dev/zero", kMegabyte)) == "too-large");
  CHECK(message_of(read_file(sandbox.path(""), kMegabyte)) == Containing{"directory"});
}

TEST_CASE("a child reports its status, and does not outlive its owner", "[platform]") {
  CHECK(must(ChildProcess::start({.program = "/bin/sh", .arguments = {"-c", "exit 3"}}))
            .wait_for(kPatience) == 3);
  CHECK(code_of(ChildProcess::start({.program = "/no/such/program"})) == "cannot-start");
  const pid_t sleeper =
      must(ChildProcess::start({.program = "/bin/sleep", .arguments = {"600"}})).id();
  CHECK(::kill(sleeper, 0) == -1);
}

TEST_CASE("a new file is made, and replaces none, where RENAME_NOREPLACE is refused",
          "[platform]") {
  const Sandbox sandbox;
  acts_like_nfs = true;
  const Result<> first = write_file(sandbox.path("game"), "first", WriteMode::kNew);
  const Result<> second = write_file(sandbox.path("game"), "second", WriteMode::kNew);
  acts_like_nfs = false;
  CHECK(code_of(first) == "ok");
  CHECK(code_of(second) == "exists");
  CHECK(sandbox.read("game") == "first");
  CHECK(std::distance(std::filesystem::directory_iterator(sandbox.path("")), {}) == 1);
}

TEST_CASE("only a folder that is there can be synced", "[platform]") {
  const Sandbox sandbox;
  CHECK(code_of(sync_folder(sandbox.path(""))) == "ok");
  CHECK(code_of(sync_folder("")) == "ok");
  CHECK(code_of(sync_folder(sandbox.path("missing"))) == "cannot-write");
}

TEST_CASE("the user's folders are made closed to others", "[platform]") {
  const Sandbox home;
  const Finished run = home.shell(
      "umask 022; \"$0\" tournament --player a=greedy --player b=greedy --pairs 1 >/dev/null; "
      "\"$0\" play --plain --save-settings >/dev/null || true; "
      "stat -c %a .cache .cache/wordhall .config/wordhall .local/share/wordhall");
  CHECK(run.output == "700\n700\n700\n700\n");
}

}  // namespace wordhall::test
