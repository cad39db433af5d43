#pragma once

#include <span>

#include "protocol/table/sitting.hpp"

namespace wordhall::protocol {

// Runs a hall in place of its users: it says who may come in, and arranges every game. Such a hall
// stores nothing. These are called in the middle of the hall's work, so must not call back into it.
class Steward {
 public:
  virtual ~Steward() = default;

  virtual Result<> admit(const std::string& nick) = 0;
  virtual void arrive(const std::string& nick) = 0;
  virtual void depart(const std::string& nick) = 0;
  // Every request, before the events that it causes. One that cannot be read is empty.
  virtual void overhear(const std::string& nick, const Json& request, const Json& reply) = 0;
  virtual void observe(const Sitting& game, std::span<const Json> new_events) = 0;
};

}  // namespace wordhall::protocol
