#pragma once

#include <deque>
#include <stdexcept>
#include <utility>

#include "protocol/client/client.hpp"
#include "protocol/host/transport/framing.hpp"
#include "protocol/host/transport/tls_context.hpp"

namespace wordhall::load {

namespace asio = boost::asio;
template <class T = void>
using Task = asio::awaitable<T>;

// What the clients on one thread share. It must outlive that thread's tasks.
struct Network {
  protocol::TlsContext tls;  // Without it they speak in the clear.
  bool uses_websocket = false;
  asio::any_io_executor executor;
  protocol::Socket::Traffic traffic;
};

// A client that shares its thread with thousands. A lost connection is a system_error.
class AsyncClient {
 public:
  // Without a secret it is a guest.
  AsyncClient(Network& network, std::string nick, std::string secret)
      : network_(network), nick_(std::move(nick)), secret_(std::move(secret)) {}
  AsyncClient(const AsyncClient&) = delete;
  AsyncClient& operator=(const AsyncClient&) = delete;
  ~AsyncClient() { hang_up(); }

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

  void write(std::string_view message);
  // A pest's, outside any message.
  void write_bytes(std::string_view bytes);
  Task<protocol::Notice> next_notice();
  void forget_notices() { notices_.clear(); }

  // What it has read since the last call.
  std::size_t take_byte_count() { return std::exchange(bytes_, 0); }

 private:
  struct Line;

  void hang_up();
  Task<Result<protocol::Reply>> send(protocol::Request request);
  Task<protocol::HostMessage> read(const protocol::Request* awaited);

  Network& network_;
  std::shared_ptr<Line> line_;
  std::string nick_;
  std::string secret_;
  std::deque<protocol::Notice> notices_;
  std::int64_t last_id_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace wordhall::load
