#pragma once

#include "platform/child_process.hpp"
#include "platform/descriptor.hpp"

namespace wordhall {

// Somebody else's program. It ends, with all that it has started, when this is destroyed or when
// our own process dies, even by SIGKILL.
class TetheredProcess {
 public:
  // The command's standard error is replaced, so that its last words can be told.
  static Result<TetheredProcess> start(ChildProcess::Command command);
  static ChildProcess::Command through_shell(const std::string& line) {
    return {.program = "/bin/sh", .arguments = {"-c", line}};
  }

  TetheredProcess(TetheredProcess&&) = default;
  TetheredProcess& operator=(TetheredProcess&&) = delete;
  ~TetheredProcess();

  // What it has written to standard error since the last call. Call it often, or the program
  // blocks.
  std::string take_errors();
  std::optional<int> wait_for(std::chrono::milliseconds patience) {
    return process_.wait_for(patience);
  }
  [[nodiscard]] const ChildProcess& process() const { return process_; }
  // "it exited with status 1, saying: ...", for one that has stopped talking to us.
  std::string how_it_ended();
  // Whether it has ended as a shell does that cannot find or execute its command.
  bool could_not_run() {
    const int status = wait_for({}).value_or(0);
    return status == 126 || status == 127;
  }

 private:
  TetheredProcess(ChildProcess process, ChildProcess watcher, Descriptor tether, Descriptor errors)
      : process_(std::move(process)),
        watcher_(std::move(watcher)),
        tether_(std::move(tether)),
        errors_(std::move(errors)) {}

  ChildProcess process_;
  ChildProcess watcher_;  // Leads the group, which it kills when the tether closes.
  Descriptor tether_;
  Descriptor errors_;
  std::string last_words_;
};

}  // namespace wordhall
