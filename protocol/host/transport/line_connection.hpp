#pragma once

#include <deque>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>

#include "engine/base/result.hpp"
#include "protocol/host/transport/connection.hpp"

namespace wordhall::protocol {

namespace asio = boost::asio;

// One client's TCP socket, with or without TLS: lines in, and a bounded queue of lines out.
class LineConnection final : public Connection,
                             public std::enable_shared_from_this<LineConnection> {
 public:
  // What all of a server's connections share. It must outlive them.
  struct Traffic {
    int sockets = 0;
    std::size_t unread_bytes = 0;
    std::deque<std::weak_ptr<LineConnection>> unhurried;  // They have lines to send, in no hurry.
  };

  LineConnection(asio::ip::tcp::socket socket, Traffic& traffic);
  LineConnection(const LineConnection&) = delete;
  LineConnection& operator=(const LineConnection&) = delete;
  ~LineConnection() override;

  // The client's address, or nothing if it is this computer.
  [[nodiscard]] std::string origin() const;

  // Comes first. The arithmetic is done by `handshakes`, so that a rush of them delays no game. A
  // client that does not speak TLS is told so, in the clear.
  asio::awaitable<void> secure(std::shared_ptr<asio::ssl::context> context,
                               asio::any_io_executor handshakes);
  // False once the client has gone or the connection has been closed.
  asio::awaitable<bool> read_line(std::string& line);

  void send(std::string_view line) override;
  void send_unhurried(std::string_view line) override;
  void hold(bool held) override;
  void close() override;

  // Says why, and closes.
  void turn_away(const Error& error);
  // Reads on until the client hangs up. Closing with input unread would reset the connection, and
  // the client could lose our last lines.
  asio::awaitable<void> wind_down();

 private:
  static void flush_some_unhurried(Traffic& traffic, const asio::any_io_executor& executor);

  template <class Operation>
  auto on_stream(Operation operation) {
    return tls_ ? operation(*tls_) : operation(socket_);
  }

  void queue(std::string_view line);
  void count_unread(std::size_t bytes);
  void start_flushing();
  void flush();
  void stop_sending();
  void drop();

  asio::ip::tcp::socket socket_;
  std::unique_ptr<asio::ssl::stream<asio::ip::tcp::socket&>> tls_;
  Traffic& traffic_;
  asio::steady_timer farewell_;
  asio::steady_timer release_;  // It never expires, and is cancelled to wake the reader.
  std::string input_;
  std::string unsent_;
  std::string being_sent_;
  std::size_t unread_bytes_ = 0;  // Of those two.
  bool shaking_hands_ = false;    // Meanwhile the socket belongs to another thread.
  bool flushing_ = false;
  bool is_unhurried_ = false;
  bool held_ = false;
  bool closing_ = false;
};

}  // namespace wordhall::protocol
