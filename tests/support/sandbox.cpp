#include "support/sandbox.hpp"

#include <cstdlib>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/base/text.hpp"
#include "platform/entropy.hpp"

namespace wordhall::test {
namespace {

int memory_file(std::string_view content = "") {
  const int descriptor = ::memfd_create("stream", MFD_CLOEXEC);
  if (::pwrite(descriptor, content.data(), content.size(), 0) < 0)
    throw std::runtime_error("pwrite");
  return descriptor;
}

std::string content_of(const Path& path) {
  return std::string(must(read_file(path, 512 * kMegabyte)).bytes());
}

std::string content_of(int descriptor) {
  return content_of(fmt::format("/proc/self/fd/{}", descriptor));
}

ChildProcess launch(const Sandbox& home, const Path& program, const Strings& arguments,
                    const std::array<int, 3>& streams, Strings environment = {}) {
  for (const std::string& setting : home.environment()) {
    const auto same_name = [&](const std::string& given) {
      return given.starts_with(setting.substr(0, setting.find('=') + 1));
    };
    if (std::ranges::none_of(environment, same_name)) environment.push_back(setting);
  }
  return must(ChildProcess::start({.program = program,
                                   .arguments = arguments,
                                   .environment = environment,
                                   .input = streams[0],
                                   .output = streams[1],
                                   .errors = streams[2]}));
}

}  // namespace

std::vector<Json> Finished::objects() const {
  std::vector<Json> result;
  for (std::string_view rest = output; !rest.empty();) {
    result.push_back(must(json::parse_object(text::take_line(rest))));
  }
  return result;
}

Json Finished::object() const { return must(json::parse_object(output)); }

Sandbox::Sandbox()
    : folder_(std::filesystem::temp_directory_path() /
              ("wordhall-test-" + hex(fresh_secret().bytes).substr(0, 12))) {
  must(prepare_folder(folder_));
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Sandbox::file(std::string_view name, std::string_view content) const {
  must(write_file(path(name), content));
  return path(name);
}

Strings Sandbox::environment() const {
  return {"HOME=" + path(""), "XDG_CACHE_HOME=", "XDG_CONFIG_HOME=", "XDG_DATA_HOME=",
          "NO_COLOR=",        "LANG=C",          "WORDHALL_SECRET=", "TERM=xterm-256color"};
}

std::string Sandbox::read(std::string_view name) const { return content_of(path(name)); }

Finished Sandbox::run(const Strings& arguments, std::string_view input) const {
  return run_program(WORDHALL_BINARY, arguments, input);
}

Finished Sandbox::shell(const std::string& script) const {
  return run_program("/bin/sh", {"-ec", "cd \"$HOME\"; " + script, WORDHALL_BINARY}, "");
}

Finished Sandbox::run_program(const Path& program, const Strings& arguments,
                              std::string_view input) const {
  const std::array streams = {memory_file(input), memory_file(), memory_file()};
  Finished finished{.status = must(launch(*this, program, arguments, streams).wait_for(kPatience)),
                    .output = content_of(streams[1]),
                    .errors = content_of(streams[2])};
  for (const int stream : streams) ::close(stream);
  return finished;
}

Running::Streams Running::open_streams(Screen screen) {
  // Sockets, since writing to a pipe that the child has closed would kill the test.
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  const int failures =
      ::socketpair(AF_UNIX, SOCK_STREAM, 0, input.data()) +
      (screen == Screen::kPipe ? ::pipe(output.data())
                               : ::openpty(output.data(), &output[1], nullptr, nullptr, nullptr));
  if (failures != 0) throw std::runtime_error(system_reason());
  return {.child_input = input[0],
          .child_output = output[1],
          .errors = memory_file(),
          .input = input[1],
          .output = output[0]};
}

Running::Running(const Sandbox& home, const Strings& arguments, Screen screen,
                 const Strings& environment)
    : streams_(open_streams(screen)),
      process_(launch(home, WORDHALL_BINARY, arguments,
                      {streams_.child_input, streams_.child_output, streams_.errors}, environment)),
      reader_(streams_.output, kMegabyte) {
  ::close(streams_.child_input);
  ::close(streams_.child_output);
}

Running::~Running() {
  for (const int stream : {streams_.input, streams_.output, streams_.errors}) ::close(stream);
}

void Running::type(std::string_view line) const {
  const std::string bytes = std::string(line) + '\n';
  ::send(streams_.input, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

std::optional<std::string> Running::next_line() {
  for (;;) {
    if (auto line = reader_.take()) {
      output_ += must(*line) + '\n';
      return must(*line);
    }
    if (reader_.closed()) return {};
    pollfd source{.fd = streams_.output, .events = POLLIN, .revents = 0};
    if (::poll(&source, 1, static_cast<int>(kPatience.count()) * 1000) == 0) {
      throw std::runtime_error("no more output after:\n" + output_ + content_of(streams_.errors));
    }
    reader_.fill();
  }
}

std::string Running::await(std::string_view part) {
  while (const auto line = next_line()) {
    if (line->find(part) != std::string::npos) return *line;
  }
  throw std::runtime_error(
      fmt::format("no \"{}\" in:\n{}{}", part, output_, content_of(streams_.errors)));
}

Finished Running::finish() {
  ::shutdown(streams_.input, SHUT_WR);
  while (next_line()) {
  }
  return {.status = must(process_.wait_for(kPatience)),
          .output = output_,
          .errors = content_of(streams_.errors)};
}

}  // namespace wordhall::test
