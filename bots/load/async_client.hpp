#pragma once

#include <deque>
#include <stdexcept>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>

#include "protocol/client/client.hpp"

namespace wordhall::load {

namespace asio = boost::asio;
template <class T = void>
using Task = asio::awaitable<T>;

// A client that shares its thread with thousands. A lost connection is a system_error.
class AsyncClient {
 public:
  // Without `tls` it speaks in the clear, and without a secret it is a guest.
  AsyncClient(const asio::any_io_executor& executor, asio::ssl::context* tls, std::string nick,
              std::string secret)
      : socket_(executor), tls_context_(tls), nick_(std::move(nick)), secret_(std::move(secret)) {}
  AsyncClient(const AsyncClient&) = delete;
  AsyncClient& operator=(const AsyncClient&) = delete;

  void rename(std::string nick) { nick_ = std::move(nick); }

  // Each drops any earlier connection. The second also says hello.
  Task<> connect(std::uint16_t port);
  Task<protocol::reply::Welcome> arrive(std::uint16_t port);

  // The reply, or the host's refusal.
  template <class Kind>
  Task<Result<typename Kind::Reply>> ask(Kind request) {
    protocol::Request any = std::move(request);
    Result<protocol::Reply> reply = co_await send(std::move(any));
    co_return protocol::reply_of<Kind>(std::move(reply));
  }
  // A refusal ends the run.
  template <class Kind>
  Task<typename Kind::Reply> demand(Kind request) {
    Result<typename Kind::Reply> reply = co_await ask(std::move(request));
    if (!reply) {
      throw std::runtime_error(
          fmt::format("the host refused {}'s {}: {}", nick_, Kind::kType, reply.error().message));
    }
    co_return std::move(*reply);
  }

  Task<> write(std::string bytes);
  Task<protocol::Notice> next_notice();
  void forget_notices() { notices_.clear(); }

  // What it has read since the last call.
  std::size_t take_byte_count() { return std::exchange(bytes_, 0); }

 private:
  Task<std::size_t> read_some(asio::mutable_buffer room);
  Task<std::size_t> write_all(asio::const_buffer bytes);
  Task<Result<protocol::Reply>> send(protocol::Request request);
  Task<protocol::HostMessage> read(const protocol::Request* awaited);

  asio::ip::tcp::socket socket_;
  asio::ssl::context* tls_context_;
  std::unique_ptr<asio::ssl::stream<asio::ip::tcp::socket&>> tls_;
  std::string nick_;
  std::string secret_;
  std::string input_;
  std::deque<protocol::Notice> notices_;
  std::int64_t last_id_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace wordhall::load
