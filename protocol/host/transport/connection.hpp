#pragma once

#include <memory>
#include <string>

namespace wordhall::protocol {

// One encoded message, without a newline. All who get it share it.
using Line = std::shared_ptr<const std::string>;

inline Line line_of(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

// The host's end of a connection, whatever carries it. No call may lead back into the service
// before it returns.
class Connection {
 public:
  virtual ~Connection() = default;

  virtual void send(std::string_view line) = 0;
  // For what goes to everyone. It keeps its order, but gives way to other connections' traffic.
  virtual void send_unhurried(std::string_view line) { send(line); }
  // While it is held, no more lines are taken from it.
  virtual void hold(bool /*held*/) {}
  // After what has been sent.
  virtual void close() = 0;
};

}  // namespace wordhall::protocol
