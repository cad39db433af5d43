#pragma once

#include "protocol/host/transport/socket.hpp"

namespace wordhall::protocol {

// How a socket's bytes are cut into messages.
class Framing {
 public:
  virtual ~Framing() = default;

  // False once the peer has gone. It may stop short of the end of a message that is too long, but
  // gives enough of it to show that.
  virtual asio::awaitable<bool> read(std::string& message) = 0;
  // The caller flushes the socket.
  virtual void queue(std::string_view message) = 0;
  // Called at a steady pace, to find a peer that has vanished.
  virtual void check_alive() {}
  // Queues whatever must be said before the socket closes.
  virtual void say_goodbye() {}
};

// Each message ends with a newline.
class LineFraming final : public Framing {
 public:
  LineFraming(Socket& socket, std::size_t longest) : socket_(socket), longest_(longest) {}

  // The next message, which stays in the socket's input.
  asio::awaitable<std::string_view> peek();

  asio::awaitable<bool> read(std::string& message) override;
  void queue(std::string_view message) override;

 private:
  Socket& socket_;
  std::size_t longest_;
};

}  // namespace wordhall::protocol
