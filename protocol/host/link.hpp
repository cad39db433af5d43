#pragma once

#include <string_view>

namespace wordhall::protocol {

// The host's end of a connection. No call may lead back into the hall before it returns.
class Link {
 public:
  virtual ~Link() = default;

  // One message, without its newline.
  virtual void send(std::string_view line) = 0;
  // For what goes to everyone. It keeps its order, but gives way to other links' traffic.
  virtual void send_at_leisure(std::string_view line) { send(line); }
  // While it is held, no more requests are taken from it.
  virtual void hold(bool /*held*/) {}
  // After what has been sent.
  virtual void close() = 0;
};

}  // namespace wordhall::protocol
