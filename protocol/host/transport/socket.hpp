#pragma once

#include <deque>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "protocol/host/transport/tls_session.hpp"

namespace wordhall::protocol {

namespace asio = boost::asio;

// A socket for both families shows an IPv4 peer as ::ffff:a.b.c.d, and this writes it a.b.c.d.
std::string address_text(const asio::ip::address& address);

// A TCP socket, with or without TLS: bytes in, and a bounded queue of bytes out.
class Socket : public std::enable_shared_from_this<Socket> {
 public:
  // What all of a thread's sockets share. It must outlive them.
  struct Traffic {
    int sockets = 0;
    std::size_t unread_bytes = 0;
    std::deque<std::weak_ptr<Socket>> unhurried;  // They have bytes to send, in no hurry.
  };

  Socket(asio::ip::tcp::socket socket, Traffic& traffic);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  [[nodiscard]] asio::any_io_executor executor() { return socket_.get_executor(); }
  [[nodiscard]] std::string own_address() const;
  [[nodiscard]] std::string peer_address() const;
  // The peer's address, or nothing if it is this computer.
  [[nodiscard]] std::string origin() const;
  [[nodiscard]] bool is_closing() const { return closing_; }
  [[nodiscard]] bool has_input_ended() const { return input_has_ended_; }

  // Begins TLS, with any input so far. The arithmetic is done by `handshakes`, so that a rush of
  // them delays no game.
  asio::awaitable<bool> secure(SSL_CTX& context, TlsSession::Role role,
                               asio::any_io_executor handshakes);

  // What has been received and not yet taken away.
  std::string& input() { return input_; }
  // Adds to that. False once the peer has gone.
  asio::awaitable<bool> read_more();
  // While it is held, or leaves much unread, nothing more should be taken from the peer.
  void hold(bool held);
  [[nodiscard]] bool must_wait() const;
  asio::awaitable<void> wait_until_released();

  // A peer that leaves too much unread is dropped.
  void queue(std::string_view bytes);
  // What is queued by one handler goes out in one write.
  void flush_soon();
  // Gives way to other sockets' traffic.
  void flush_unhurried();

  // After what has been queued. The peer has that long to take it and hang up.
  void close(std::chrono::seconds farewell = std::chrono::seconds(1));
  // At once.
  void drop();
  // Reads on until the peer hangs up. Closing with input unread would reset the connection, and
  // the peer could lose our last bytes.
  asio::awaitable<void> wind_down();

 private:
  struct Handshake;

  static void flush_some_unhurried(Traffic& traffic, const asio::any_io_executor& executor);

  void take_piece(std::size_t length);
  void count_unread();
  void flush();

  asio::ip::tcp::socket socket_;
  std::unique_ptr<TlsSession> tls_;
  Traffic& traffic_;
  asio::steady_timer farewell_;
  asio::steady_timer release_;  // It never expires, and is cancelled to wake the reader.
  std::string piece_;           // Room for one read.
  std::string input_;
  std::string queued_;
  std::string wire_;              // Ready to write, and so encrypted if that is wanted.
  std::size_t unread_bytes_ = 0;  // Of those two.
  bool shaking_hands_ = false;
  bool input_has_ended_ = false;
  bool flushing_ = false;
  bool is_unhurried_ = false;
  bool held_ = false;
  bool closing_ = false;
};

}  // namespace wordhall::protocol
