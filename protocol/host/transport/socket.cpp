#include "protocol/host/transport/socket.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <netinet/tcp.h>

#include "platform/files.hpp"

namespace wordhall::protocol {
namespace {

constexpr auto kAsResult = asio::as_tuple(asio::use_awaitable);

constexpr std::size_t kSmallestPiece = 1 << 10;
constexpr std::size_t kLargestPiece = 16 << 10;

// With more unread, its requests wait, so that it cannot have answers made and never take them.
constexpr std::size_t kMostUnreadToBeHeard = 64 << 10;
// A peer may leave this much unread, or the second amount once all together have left the third.
constexpr std::size_t kMostUnread = 4 * kMegabyte;
constexpr std::size_t kMostUnreadWhenShort = 64 << 10;
constexpr std::size_t kMostUnreadByAll = 64 * kMegabyte;

// The system then drops a peer that has vanished, or has taken nothing for half a minute.
void watch_for_silence(int socket) {
  const auto set = [&](int option, int value) {
    ::setsockopt(socket, IPPROTO_TCP, option, &value, sizeof value);
  };
  set(TCP_KEEPIDLE, 15);
  set(TCP_KEEPINTVL, 5);
  set(TCP_USER_TIMEOUT, 30'000);
}

}  // namespace

std::string address_text(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address.to_string();
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
}

// It shares nothing with its socket, so it may run on any thread.
struct Socket::Handshake {
  std::unique_ptr<TlsSession> session;
  std::string heard;
  std::string plain;
  std::string wire;

  asio::awaitable<bool> step() { co_return session->receive(heard, plain, wire); }
};

Socket::Socket(asio::ip::tcp::socket socket, Traffic& traffic)
    : socket_(std::move(socket)),
      traffic_(traffic),
      farewell_(socket_.get_executor()),
      release_(socket_.get_executor(), asio::steady_timer::time_point::max()),
      piece_(kSmallestPiece, '\0') {
  ++traffic_.sockets;
  boost::system::error_code ignored;
  std::ignore = socket_.non_blocking(true, ignored);
  std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  std::ignore = socket_.set_option(asio::socket_base::keep_alive(true), ignored);
  watch_for_silence(socket_.native_handle());
}

Socket::~Socket() {
  --traffic_.sockets;
  traffic_.unread_bytes -= unread_bytes_;
}

std::string Socket::own_address() const {
  boost::system::error_code ignored;
  return address_text(socket_.local_endpoint(ignored).address());
}

std::string Socket::peer_address() const {
  boost::system::error_code ignored;
  return address_text(socket_.remote_endpoint(ignored).address());
}

std::string Socket::origin() const {
  const std::string peer = peer_address();
  return peer == own_address() ? "" : peer;
}

asio::awaitable<bool> Socket::secure(SSL_CTX& context, TlsSession::Role role,
                                     asio::any_io_executor handshakes) {
  Handshake handshake{.session = std::make_unique<TlsSession>(context, role)};
  shaking_hands_ = true;
  for (bool goes_on = true; goes_on && !closing_;) {
    handshake.heard = std::exchange(input_, {});
    goes_on = co_await asio::co_spawn(handshakes, handshake.step(), asio::use_awaitable);
    wire_ += std::exchange(handshake.wire, {});
    flush_soon();
    if (handshake.session->is_established()) {
      tls_ = std::move(handshake.session);
      input_ = std::move(handshake.plain);
      input_has_ended_ = !goes_on;
      shaking_hands_ = false;
      co_return true;
    }
    if (goes_on) goes_on = co_await read_more();
  }
  close();
  co_return false;
}

asio::awaitable<bool> Socket::read_more() {
  const std::size_t before = input_.size();
  if (before == 0 && input_.capacity() > kSmallestPiece) input_.shrink_to_fit();
  while (input_.size() == before && !input_has_ended_) {
    const auto [error, length] = co_await socket_.async_read_some(asio::buffer(piece_), kAsResult);
    input_has_ended_ = error.failed();
    if (!error) take_piece(length);
  }
  co_return input_.size() > before;
}

void Socket::take_piece(std::size_t length) {
  const std::string_view bytes(piece_.data(), length);
  if (tls_) {
    input_has_ended_ = !tls_->receive(bytes, input_, wire_);
    if (wire_.size() > kMostUnread) drop();
    if (!wire_.empty()) flush_soon();
  } else {
    input_ += bytes;
  }
  // Most peers are idle or say little, and they are many.
  const std::size_t room = length == piece_.size() ? kLargestPiece : kSmallestPiece;
  if (room != piece_.size()) std::string(room, '\0').swap(piece_);
}

void Socket::hold(bool held) {
  held_ = held;
  if (!held) release_.cancel();
}

bool Socket::must_wait() const {
  return (held_ || unread_bytes_ > kMostUnreadToBeHeard) && !closing_;
}

asio::awaitable<void> Socket::wait_until_released() {
  while (must_wait()) co_await release_.async_wait(kAsResult);
}

void Socket::queue(std::string_view bytes) {
  const bool is_short = traffic_.unread_bytes > kMostUnreadByAll;
  if (unread_bytes_ > (is_short ? kMostUnreadWhenShort : kMostUnread)) drop();
  if (closing_) return;
  queued_ += bytes;
  count_unread();
}

void Socket::count_unread() {
  const std::size_t bytes = queued_.size() + wire_.size();
  traffic_.unread_bytes += bytes - std::exchange(unread_bytes_, bytes);
}

void Socket::flush_soon() {
  if (std::exchange(flushing_, true)) return;
  asio::post(socket_.get_executor(), [self = shared_from_this()] { self->flush(); });
}

void Socket::flush_unhurried() {
  if (std::exchange(is_unhurried_, true)) return;
  traffic_.unhurried.push_back(weak_from_this());
  if (traffic_.unhurried.size() == 1) flush_some_unhurried(traffic_, socket_.get_executor());
}

// Writing to thousands at once would hold up everybody's moves.
void Socket::flush_some_unhurried(Traffic& traffic, const asio::any_io_executor& executor) {
  asio::post(executor, [&traffic, executor] {
    constexpr int kAtOnce = 16;
    for (int done = 0; done < kAtOnce && !traffic.unhurried.empty(); ++done) {
      if (const auto socket = traffic.unhurried.front().lock()) {
        socket->is_unhurried_ = false;
        socket->flush_soon();
      }
      traffic.unhurried.pop_front();
    }
    if (!traffic.unhurried.empty()) flush_some_unhurried(traffic, executor);
  });
}

void Socket::flush() {
  if (tls_) {
    if (!queued_.empty()) tls_->send(std::exchange(queued_, {}), wire_);
    if (closing_) std::exchange(tls_, nullptr)->close(wire_);
  } else if (!shaking_hands_) {
    wire_ = wire_.empty() ? std::exchange(queued_, {}) : wire_ + std::exchange(queued_, {});
  }
  boost::system::error_code error;
  if (!wire_.empty()) wire_.erase(0, socket_.write_some(asio::buffer(wire_), error));
  if (error && error != asio::error::would_block) drop();
  const bool had_to_wait = must_wait();
  count_unread();
  if (had_to_wait) release_.cancel();
  if (!wire_.empty()) {
    socket_.async_wait(asio::socket_base::wait_write,
                       [self = shared_from_this()](boost::system::error_code) { self->flush(); });
    return;
  }
  wire_.shrink_to_fit();
  flushing_ = closing_;
  if (closing_) std::ignore = socket_.shutdown(asio::socket_base::shutdown_send, error);
}

void Socket::close(std::chrono::seconds farewell) {
  if (std::exchange(closing_, true)) return;
  hold(false);
  flush_soon();
  farewell_.expires_after(farewell);
  farewell_.async_wait([weak = weak_from_this()](boost::system::error_code cancelled) {
    if (const auto self = weak.lock(); self && !cancelled) self->drop();
  });
}

void Socket::drop() {
  closing_ = true;
  hold(false);
  queued_.clear();
  wire_.clear();
  boost::system::error_code ignored;
  std::ignore = socket_.close(ignored);
}

asio::awaitable<void> Socket::wind_down() {
  for (;;) {
    const auto [error, length] = co_await socket_.async_read_some(asio::buffer(piece_), kAsResult);
    if (error) break;
  }
}

}  // namespace wordhall::protocol
