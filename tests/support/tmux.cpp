#include "support/tmux.hpp"

#include <thread>

#include <fcntl.h>
#include <unistd.h>

#include "engine/base/text.hpp"
#include "platform/entropy.hpp"

namespace wordhall::test {

Tmux::Tmux(const Sandbox& home, const Strings& arguments, const Strings& environment)
    : home_(home), socket_("tmux-" + hex(fresh_secret().bytes).substr(0, 8)) {
  // The shell outlives the program, to show its status and the state that it left the terminal in.
  Strings start = {
      "-f",
      "/dev/null",
      "new-session",
      "-d",
      "-x",
      "80",
      "-y",
      "24",
      "sh",
      "-c",
      R"(trap : INT QUIT; ulimit -c 0; "$@"; echo "status $?"; stty -a | grep -o ' .\?icanon'; exec cat)",
      "sh",
      "env"};
  for (const Strings& part : {home.environment(), environment, Strings{WORDHALL_BINARY}, arguments})
    start.insert(start.end(), part.begin(), part.end());
  command(start);
}

Tmux::~Tmux() {
  auto server = ChildProcess::start(
      {.program = "/usr/bin/env", .arguments = {"tmux", "-S", home_.path(socket_), "kill-server"}});
  if (server) server->wait_for(kPatience);
}

std::string Tmux::command(Strings arguments) const {
  arguments.insert(arguments.begin(), {"tmux", "-u", "-S", home_.path(socket_)});
  const int output =
      ::open(home_.path(socket_ + ".out").c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  const auto status =
      must(ChildProcess::start(
               {.program = "/usr/bin/env", .arguments = arguments, .output = output}))
          .wait_for(kPatience);
  ::close(output);
  if (status != 0) throw std::runtime_error("tmux failed at " + arguments[4]);
  return home_.read(socket_ + ".out");
}

Tmux& Tmux::press(const Strings& keys) {
  for (const std::string& key : keys) command({"send-keys", "--", key});
  return *this;
}

void Tmux::send_mouse(int button, Place place, bool pressed) const {
  command({"send-keys", "-l",
           fmt::format("\x1B[<{};{};{}{}", button, place.first + 1, place.second + 1,
                       pressed ? 'M' : 'm')});
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
}

Tmux& Tmux::click(std::string_view label, int button) {
  return click(place_of(await(label), label), button);
}

Tmux& Tmux::click(Place place, int button) {
  send_mouse(button, place, true);
  send_mouse(button, place, false);
  return *this;
}

Tmux& Tmux::drag(Place from, Place to) {
  send_mouse(0, from, true);
  send_mouse(0, to, false);
  return *this;
}

Tmux& Tmux::wheel(Place place, int notches) {
  for (int notch = 0; notch < std::abs(notches); ++notch)
    send_mouse(notches > 0 ? 65 : 64, place, true);
  return *this;
}

void Tmux::resize(int width, int height) const {
  command({"resize-window", "-x", std::to_string(width), "-y", std::to_string(height)});
}

std::string Tmux::await(std::string_view part) const {
  const auto give_up = std::chrono::steady_clock::now() + (kPatience / 4);
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
    std::string screen = command({"capture-pane", "-p"});
    if (screen.find(part) != std::string::npos) return screen;
    if (std::chrono::steady_clock::now() > give_up)
      throw std::runtime_error(fmt::format("no \"{}\" on this screen:\n{}", part, screen));
  }
}

std::string Tmux::value_of(const std::string& format) const {
  return std::string(text::trim(command({"display-message", "-p", format})));
}

std::pair<int, int> place_of(std::string_view screen, std::string_view label) {
  const std::size_t position = screen.find(label);
  if (position == std::string_view::npos)
    throw std::runtime_error(fmt::format("no \"{}\" on this screen:\n{}", label, screen));
  const std::string_view before = screen.substr(0, position);
  return {text::width(before.substr(before.rfind('\n') + 1)), std::ranges::count(before, '\n')};
}

}  // namespace wordhall::test
