#pragma once

#include "engine/base/json_fwd.hpp"

namespace wordhall::protocol {

// The host's end of a connection. Neither call may lead back into the hall before it returns.
class Link {
 public:
  virtual ~Link() = default;

  virtual void send(const Json& message) = 0;
  // After what has been sent.
  virtual void close() = 0;
};

}  // namespace wordhall::protocol
