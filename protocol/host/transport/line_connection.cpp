#include "protocol/host/transport/line_connection.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/bind_executor.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <netinet/tcp.h>

#include "platform/files.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {
namespace {

constexpr auto kAsResult = asio::as_tuple(asio::use_awaitable);

// How long a closing connection may take to accept its last lines and hang up.
constexpr std::chrono::seconds kFarewell{1};

// With more unread, its requests wait, so that it cannot have answers made and never take them.
constexpr std::size_t kMostUnreadToBeHeard = 64 << 10;
// A client may leave this much unread, or the second amount once all together have left the third.
constexpr std::size_t kMostUnread = 4 * kMegabyte;
constexpr std::size_t kMostUnreadWhenShort = 64 << 10;
constexpr std::size_t kMostUnreadByAll = 64 * kMegabyte;

// The system then drops a client that has vanished, or has taken nothing for a minute.
void watch_for_silence(int socket) {
  const auto set = [&](int option, int value) {
    ::setsockopt(socket, IPPROTO_TCP, option, &value, sizeof value);
  };
  set(TCP_KEEPIDLE, 120);
  set(TCP_KEEPINTVL, 20);
  set(TCP_USER_TIMEOUT, 60'000);
}

// A socket for both families shows an IPv4 client as ::ffff:a.b.c.d.
asio::ip::address unmapped(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

// Each of its steps runs where the coroutine does.
asio::awaitable<bool> shake_hands(asio::ssl::stream<asio::ip::tcp::socket&>& tls) {
  const auto [error] = co_await tls.async_handshake(asio::ssl::stream_base::server, kAsResult);
  co_return !error;
}

}  // namespace

LineConnection::LineConnection(asio::ip::tcp::socket socket, Traffic& traffic)
    : socket_(std::move(socket)),
      traffic_(traffic),
      farewell_(socket_.get_executor()),
      release_(socket_.get_executor(), asio::steady_timer::time_point::max()) {
  ++traffic_.sockets;
  boost::system::error_code ignored;
  std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  std::ignore = socket_.set_option(asio::socket_base::keep_alive(true), ignored);
  watch_for_silence(socket_.native_handle());
}

LineConnection::~LineConnection() {
  --traffic_.sockets;
  count_unread(0);
}

std::string LineConnection::origin() const {
  boost::system::error_code ignored;
  const asio::ip::address client = socket_.remote_endpoint(ignored).address();
  return client == socket_.local_endpoint(ignored).address() ? "" : unmapped(client).to_string();
}

asio::awaitable<void> LineConnection::secure(std::shared_ptr<asio::ssl::context> context,
                                             asio::any_io_executor handshakes) {
  constexpr char kHandshakeRecord = 0x16;
  char first = 0;
  co_await socket_.async_receive(asio::buffer(&first, 1), asio::socket_base::message_peek,
                                 kAsResult);
  if (first != kHandshakeRecord || closing_) {
    turn_away(fail("tls-required", "this host speaks only TLS; connect again with that").value());
    co_return;
  }
  tls_ = std::make_unique<asio::ssl::stream<asio::ip::tcp::socket&>>(socket_, *context);
  shaking_hands_ = flushing_ = true;  // Nothing may be written meanwhile.
  const bool is_secure =
      co_await asio::co_spawn(handshakes, shake_hands(*tls_), asio::use_awaitable);
  shaking_hands_ = flushing_ = false;
  if (!is_secure || closing_) drop();
}

asio::awaitable<bool> LineConnection::read_line(std::string& line) {
  while ((held_ || unread_bytes_ > kMostUnreadToBeHeard) && !closing_)
    co_await release_.async_wait(kAsResult);
  if (closing_) co_return false;
  auto reading = on_stream([this](auto& stream) {
    return asio::async_read_until(stream, asio::dynamic_buffer(input_, kMaxRequestBytes + 1), '\n',
                                  kAsResult);
  });
  const auto [error, length] = co_await std::move(reading);
  if (error == asio::error::not_found)
    turn_away(fail("line-too-long", "a request is at most {} bytes", kMaxRequestBytes).value());
  // A last line needs no newline.
  const bool ended = error == asio::error::eof && !input_.empty();
  if ((error && !ended) || closing_) co_return false;
  line.assign(input_, 0, ended ? input_.size() : length);
  input_.erase(0, line.size());
  co_return true;
}

void LineConnection::queue(std::string_view line) {
  const bool is_short = traffic_.unread_bytes > kMostUnreadByAll;
  if (unread_bytes_ > (is_short ? kMostUnreadWhenShort : kMostUnread)) drop();
  if (closing_) return;
  unsent_ += line;
  unsent_ += '\n';
  count_unread(unread_bytes_ + line.size() + 1);
}

void LineConnection::count_unread(std::size_t bytes) {
  traffic_.unread_bytes += bytes - std::exchange(unread_bytes_, bytes);
}

void LineConnection::send(std::string_view line) {
  queue(line);
  if (!closing_) start_flushing();
}

void LineConnection::send_unhurried(std::string_view line) {
  queue(line);
  if (closing_ || std::exchange(is_unhurried_, true)) return;
  traffic_.unhurried.push_back(weak_from_this());
  if (traffic_.unhurried.size() == 1) flush_some_unhurried(traffic_, socket_.get_executor());
}

// Writing to thousands at once would hold up everybody's moves.
void LineConnection::flush_some_unhurried(Traffic& traffic, const asio::any_io_executor& executor) {
  asio::post(executor, [&traffic, executor] {
    constexpr int kAtOnce = 16;
    for (int done = 0; done < kAtOnce && !traffic.unhurried.empty(); ++done) {
      if (const auto connection = traffic.unhurried.front().lock()) {
        connection->is_unhurried_ = false;
        if (!connection->closing_) connection->start_flushing();
      }
      traffic.unhurried.pop_front();
    }
    if (!traffic.unhurried.empty()) flush_some_unhurried(traffic, executor);
  });
}

void LineConnection::hold(bool held) {
  held_ = held;
  if (!held) release_.cancel();
}

void LineConnection::close() {
  if (std::exchange(closing_, true)) return;
  hold(false);
  start_flushing();
  farewell_.expires_after(kFarewell);
  farewell_.async_wait([weak = weak_from_this()](boost::system::error_code cancelled) {
    if (const auto self = weak.lock(); self && !cancelled) self->drop();
  });
}

void LineConnection::turn_away(const Error& error) {
  send(encode_reply({}, tl::unexpected(error)));
  close();
}

asio::awaitable<void> LineConnection::wind_down() {
  input_.resize(kMaxRequestBytes);
  for (;;) {
    const auto [error, length] = co_await socket_.async_read_some(asio::buffer(input_), kAsResult);
    if (error) break;
  }
}

void LineConnection::start_flushing() {
  if (std::exchange(flushing_, true)) return;
  // Posting lets the reply and the events of one request go out in one write.
  asio::post(socket_.get_executor(), [self = shared_from_this()] { self->flush(); });
}

void LineConnection::flush() {
  being_sent_ = std::exchange(unsent_, {});
  if (being_sent_.empty()) {
    being_sent_.shrink_to_fit();
    flushing_ = closing_;
    if (closing_) stop_sending();
    return;
  }
  on_stream([this](auto& stream) {
    asio::async_write(stream, asio::buffer(being_sent_),
                      [self = shared_from_this()](boost::system::error_code error, std::size_t) {
                        if (error) self->drop();
                        self->count_unread(self->unsent_.size());
                        self->release_.cancel();
                        self->flush();
                      });
  });
}

void LineConnection::stop_sending() {
  const auto shut_socket = [self = shared_from_this()](boost::system::error_code ignored) {
    std::ignore = self->socket_.shutdown(asio::socket_base::shutdown_send, ignored);
  };
  if (!tls_ || !socket_.is_open()) {
    shut_socket({});
    return;
  }
  // This sends close_notify without waiting for the client's, which `wind_down` will pass over.
  SSL_set_shutdown(tls_->native_handle(), SSL_RECEIVED_SHUTDOWN);
  tls_->async_shutdown(shut_socket);
}

void LineConnection::drop() {
  closing_ = true;
  hold(false);
  unsent_.clear();
  if (shaking_hands_) {
    ::shutdown(socket_.native_handle(), SHUT_RDWR);  // The handshake fails, and then we close.
    return;
  }
  boost::system::error_code ignored;
  std::ignore = socket_.close(ignored);
}

}  // namespace wordhall::protocol
