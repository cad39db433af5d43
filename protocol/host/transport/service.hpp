#pragma once

#include <chrono>

#include "engine/base/result.hpp"
#include "protocol/host/transport/connection.hpp"

namespace wordhall::protocol {

// What a transport serves. All calls come from one thread.
class Service {
 public:
  virtual ~Service() = default;

  // `origin` is the client's address, or empty for this computer. After a refusal the service knows
  // nothing of the connection.
  virtual Result<> connect(std::shared_ptr<Connection> connection, const std::string& origin) = 0;
  // For a client that turns out to be behind a proxy. After a refusal it must still disconnect.
  virtual Result<> relocate(Connection& connection, const std::string& origin) = 0;
  virtual void receive(Connection& connection, std::string_view line) = 0;
  // The service keeps the connection until it has sent what it owes, and then closes it.
  virtual void disconnect(Connection& connection) = 0;
  // A line from the operator's socket, and its reply.
  virtual std::string answer_operator(std::string_view line) = 0;

  // Acts on deadlines, and on what other threads have finished.
  virtual void advance() = 0;
  // How long until `advance` is next needed, apart from when the service asks to be woken.
  [[nodiscard]] virtual std::chrono::milliseconds time_to_deadline() const = 0;
  // By the service's own clock, when it last acted.
  [[nodiscard]] virtual std::chrono::milliseconds now() const = 0;
  [[nodiscard]] virtual bool closed() const = 0;
};

}  // namespace wordhall::protocol
