#include "protocol/host/connection.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

#include "protocol/host/hall.hpp"
#include "protocol/host/server.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {
namespace {

// How long a closing connection may take to accept its last lines and hang up.
constexpr std::chrono::seconds kFarewell{1};

}  // namespace

Connection::Connection(asio::ip::tcp::socket socket)
    : socket_(std::move(socket)), farewell_(socket_.get_executor()) {
  boost::system::error_code ignored;
  std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  std::ignore = socket_.set_option(asio::socket_base::keep_alive(true), ignored);
}

asio::awaitable<bool> Connection::read_line(std::string& line) {
  if (closing_) co_return false;
  const auto [error, length] =
      co_await asio::async_read_until(socket_, asio::dynamic_buffer(input_, kMaxRequestBytes + 1),
                                      '\n', asio::as_tuple(asio::use_awaitable));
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

void Connection::send(const Json& message) {
  if (closing_) return;
  unsent_ += json::line(message);
  unsent_ += '\n';
  if (unsent_.size() > Server::kMaxUnsentBytes) {
    drop();
  } else {
    start_flushing();
  }
}

void Connection::close() {
  if (std::exchange(closing_, true)) return;
  start_flushing();
  farewell_.expires_after(kFarewell);
  farewell_.async_wait([weak = weak_from_this()](boost::system::error_code cancelled) {
    if (const auto self = weak.lock(); self && !cancelled) self->drop();
  });
}

void Connection::turn_away(const Error& error) {
  send(error_reply(nullptr, error));
  close();
}

asio::awaitable<void> Connection::wind_down() {
  input_.resize(kMaxRequestBytes);
  for (;;) {
    const auto [error, length] =
        co_await socket_.async_read_some(asio::buffer(input_), asio::as_tuple(asio::use_awaitable));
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
    const auto [error, length] = co_await asio::async_write(self->socket_, asio::buffer(batch),
                                                            asio::as_tuple(asio::use_awaitable));
    if (error) self->drop();
  }
  self->flushing_ = false;
  boost::system::error_code ignored;
  if (self->closing_)
    std::ignore = self->socket_.shutdown(asio::socket_base::shutdown_send, ignored);
}

void Connection::drop() {
  closing_ = true;
  unsent_.clear();
  boost::system::error_code ignored;
  std::ignore = socket_.close(ignored);
}

}  // namespace wordhall::protocol
