#pragma once

#include "protocol/host/table/running_game.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

// Runs a hall in place of its users, as a tournament does: it says who may come in, and arranges
// every game. Such a hall stores nothing. These are called in the middle of the hall's work, so
// must not call back into it.
class Organiser {
 public:
  virtual ~Organiser() = default;

  virtual Result<> admit(const std::string& nick) = 0;
  virtual void arrive(const std::string& nick) = 0;
  virtual void depart(const std::string& nick) = 0;
  // Every line, before the events that it causes.
  virtual void overhear(const std::string& nick, const ReceivedRequest& request,
                        const Result<Reply>& reply) = 0;
  virtual void observe(const RunningGame& game, std::span<const TableEvent> new_events) = 0;
};

}  // namespace wordhall::protocol
