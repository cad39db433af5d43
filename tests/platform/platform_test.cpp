#include <csignal>

#include <fcntl.h>
#include <unistd.h>

#include "support/sandbox.hpp"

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

}  // namespace wordhall::test
