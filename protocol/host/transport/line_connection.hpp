#pragma once

#include "engine/base/result.hpp"
#include "protocol/host/transport/connection.hpp"
#include "protocol/host/transport/socket.hpp"

namespace wordhall::protocol {

// A client that has a socket of its own, and ends each message with a newline.
class LineConnection final : public Connection {
 public:
  explicit LineConnection(std::shared_ptr<Socket> socket) : socket_(std::move(socket)) {}

  // False once the client has gone or the connection has been closed.
  asio::awaitable<bool> read_line(std::string& line);

  void send(std::string_view line) override;
  void send_unhurried(std::string_view line) override;
  void hold(bool held) override { socket_->hold(held); }
  void close() override { socket_->close(); }

  // Says why, and closes.
  void turn_away(const Error& error);

 private:
  void queue(std::string_view line);

  std::shared_ptr<Socket> socket_;
};

}  // namespace wordhall::protocol
