#pragma once

#include <memory>
#include <string>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "engine/base/result.hpp"
#include "protocol/host/link.hpp"

namespace wordhall::protocol {

namespace asio = boost::asio;

// One client's socket: lines in, and a bounded queue of lines out.
class Connection final : public Link, public std::enable_shared_from_this<Connection> {
 public:
  explicit Connection(asio::ip::tcp::socket socket);

  // False once the client has gone or the connection has been closed.
  asio::awaitable<bool> read_line(std::string& line);

  void send(const Json& message) override;
  void close() override;
  // Says why, and closes.
  void turn_away(const Error& error);

  // Reads on until the client hangs up. Closing with input unread would reset the connection, and
  // the client could lose our last lines.
  asio::awaitable<void> wind_down();

 private:
  static asio::awaitable<void> flush(std::shared_ptr<Connection> self);
  void start_flushing();
  void drop();

  asio::ip::tcp::socket socket_;
  asio::steady_timer farewell_;
  std::string input_;
  std::string unsent_;
  bool flushing_ = false;
  bool closing_ = false;
};

}  // namespace wordhall::protocol
