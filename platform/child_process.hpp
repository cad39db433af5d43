#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "platform/files.hpp"

namespace wordhall {

// A running program, which is killed and reaped if it is still there when this is destroyed.
//
// It inherits no descriptor but the three standard ones, and has a process group of its own, so
// that Ctrl-C reaches only the parent, which can then stop things in order.
class ChildProcess {
 public:
  struct Command {
    Path program;
    std::vector<std::string> arguments;
    std::vector<std::string> environment;  // NAME=VALUE, in place of the parent's NAME.
    // Descriptors for its standard streams; -1 is /dev/null.
    int input = -1;
    int output = -1;
    int errors = 2;
    pid_t group = 0;  // A process group to join, in place of a new one.
  };

  static Result<ChildProcess> start(const Command& command);

  ChildProcess(ChildProcess&& other) noexcept;
  ChildProcess& operator=(ChildProcess&& other) noexcept;
  ~ChildProcess();

  // Its exit status, or 128 plus the signal that ended it, as a shell reports it. Nothing if it is
  // still running after that long.
  std::optional<int> wait_for(std::chrono::milliseconds patience);
  void signal(int number) const;
  // Lowers its priority, and that of the threads that it starts from now on.
  void give_way() const;
  [[nodiscard]] pid_t id() const { return id_; }

 private:
  explicit ChildProcess(pid_t id) : id_(id) {}
  [[nodiscard]] bool running() const { return id_ > 0 && !status_; }

  pid_t id_ = 0;
  std::optional<int> status_;
};

}  // namespace wordhall
