#include "protocol/host/connection.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <netinet/tcp.h>

#include "engine/base/json.hpp"
#include "platform/files.hpp"
#include "protocol/messages/wire.hpp"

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

}  // namespace

Connection::Connection(asio::ip::tcp::socket socket, Traffic& traffic)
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

Connection::~Connection() {
  --traffic_.sockets;
  count_unread(0);
}

std::string Connection::origin() const {
  boost::system::error_code ignored;
  const asio::ip::address client = socket_.remote_endpoint(ignored).address();
  return client == socket_.local_endpoint(ignored).address() ? "" : client.to_string();
}

asio::awaitable<void> Connection::secure(asio::ssl::context& context) {
  constexpr char kHandshakeRecord = 0x16;
  char first = 0;
  co_await socket_.async_receive(asio::buffer(&first, 1), asio::socket_base::message_peek,
                                 kAsResult);
  if (first != kHandshakeRecord || closing_) {
    turn_away(fail("tls-required", "this host speaks only TLS; connect again with that").value());
    co_return;
  }
  tls_ = std::make_unique<asio::ssl::stream<asio::ip::tcp::socket&>>(socket_, context);
  flushing_ = true;  // Nothing may be written meanwhile.
  const auto [error] = co_await tls_->async_handshake(asio::ssl::stream_base::server, kAsResult);
  flushing_ = false;
  if (error || closing_) drop();
}

asio::awaitable<bool> Connection::read_line(std::string& line) {
  while ((held_ || unread_bytes_ > kMostUnreadToBeHeard) && !closing_)
    co_await release_.async_wait(kAsResult);
  if (closing_) co_return false;
  auto reading = on_stream([this](auto& stream) {
    return asio::async_read_until(stream, asio::dynamic_buffer(input_, kMaxRequestBytes + 1), '\n',
                                  kAsResult);
  });
  const auto [error, length] = co_await std::move(reading);
  if (error == asio::error::not_found) {
    turn_away(fail("line-too-long", "a request is at most {} bytes", kMaxRequestBytes).value());
  }
  // A last line needs no newline.
  const bool ended = error == asio::error::eof && !input_.empty();
  if ((error && !ended) || closing_) co_return false;
  line.assign(input_, 0, ended ? input_.size() : length);
  input_.erase(0, line.size());
  co_return true;
}

void Connection::queue(std::string_view line) {
  const bool is_short = traffic_.unread_bytes > kMostUnreadByAll;
  if (unread_bytes_ > (is_short ? kMostUnreadWhenShort : kMostUnread)) drop();
  if (closing_) return;
  unsent_ += line;
  unsent_ += '\n';
  count_unread(unread_bytes_ + line.size() + 1);
}

void Connection::count_unread(std::size_t bytes) {
  traffic_.unread_bytes += bytes - std::exchange(unread_bytes_, bytes);
}

void Connection::send(std::string_view line) {
  queue(line);
  if (!closing_) start_flushing();
}

void Connection::send_at_leisure(std::string_view line) {
  queue(line);
  if (closing_ || std::exchange(waits_at_leisure_, true)) return;
  traffic_.leisurely.push_back(weak_from_this());
  if (traffic_.leisurely.size() == 1) flush_some_at_leisure(traffic_, socket_.get_executor());
}

// Writing to thousands at once would hold up everybody's moves.
void Connection::flush_some_at_leisure(Traffic& traffic, const asio::any_io_executor& executor) {
  asio::post(executor, [&traffic, executor] {
    constexpr int kAtOnce = 16;
    for (int done = 0; done < kAtOnce && !traffic.leisurely.empty(); ++done) {
      if (const auto connection = traffic.leisurely.front().lock()) {
        connection->waits_at_leisure_ = false;
        connection->start_flushing();
      }
      traffic.leisurely.pop_front();
    }
    if (!traffic.leisurely.empty()) flush_some_at_leisure(traffic, executor);
  });
}

void Connection::hold(bool held) {
  held_ = held;
  if (!held) release_.cancel();
}

void Connection::close() {
  if (std::exchange(closing_, true)) return;
  hold(false);
  start_flushing();
  farewell_.expires_after(kFarewell);
  farewell_.async_wait([weak = weak_from_this()](boost::system::error_code cancelled) {
    if (const auto self = weak.lock(); self && !cancelled) self->drop();
  });
}

void Connection::turn_away(const Error& error) {
  send(json::line(error_reply(nullptr, error)));
  close();
}

asio::awaitable<void> Connection::wind_down() {
  input_.resize(kMaxRequestBytes);
  for (;;) {
    const auto [error, length] = co_await socket_.async_read_some(asio::buffer(input_), kAsResult);
    if (error) break;
  }
}

void Connection::start_flushing() {
  if (std::exchange(flushing_, true)) return;
  // Posting lets the reply and the events of one request go out in one write.
  asio::post(socket_.get_executor(), [self = shared_from_this()] {
    asio::co_spawn(self->socket_.get_executor(), flush(self), asio::detached);
  });
}

asio::awaitable<void> Connection::flush(std::shared_ptr<Connection> self) {
  while (!self->unsent_.empty()) {
    const std::string batch = std::exchange(self->unsent_, {});
    auto writing = self->on_stream(
        [&](auto& stream) { return asio::async_write(stream, asio::buffer(batch), kAsResult); });
    const auto [error, length] = co_await std::move(writing);
    if (error) self->drop();
    self->count_unread(self->unsent_.size());
    self->release_.cancel();
  }
  self->flushing_ = false;
  boost::system::error_code ignored;
  if (self->closing_)
    std::ignore = self->socket_.shutdown(asio::socket_base::shutdown_send, ignored);
}

void Connection::drop() {
  closing_ = true;
  hold(false);
  unsent_.clear();
  boost::system::error_code ignored;
  std::ignore = socket_.close(ignored);
}

}  // namespace wordhall::protocol
