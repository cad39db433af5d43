#pragma once

#include "engine/base/result.hpp"
#include "protocol/host/transport/connection.hpp"
#include "protocol/host/transport/framing.hpp"

namespace wordhall::protocol {

// A client that has a socket of its own. It is taken to speak in lines until it is reframed.
class SocketConnection final : public Connection {
 public:
  explicit SocketConnection(std::shared_ptr<Socket> socket);

  // With null, messages to it are dropped, as they must be while it speaks HTTP.
  void reframe(std::unique_ptr<Framing> framing) { framing_ = std::move(framing); }
  // False once the client has gone or the connection has been closed.
  asio::awaitable<bool> read_request(std::string& line);
  void check_alive();

  void send(std::string_view line) override;
  void send_unhurried(std::string_view line) override;
  void hold(bool held) override { socket_->hold(held); }
  void close() override;

  // Says why, and closes.
  void turn_away(const Error& error);

 private:
  [[nodiscard]] bool takes_messages() const { return framing_ && !socket_->is_closing(); }

  std::shared_ptr<Socket> socket_;
  std::unique_ptr<Framing> framing_;
};

}  // namespace wordhall::protocol
