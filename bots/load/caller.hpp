#pragma once

#include <deque>
#include <stdexcept>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "engine/base/json.hpp"

namespace wordhall::load {

namespace asio = boost::asio;
template <class T = void>
using Task = asio::awaitable<T>;

// A client that shares its thread with thousands. A lost connection is a system_error.
class Caller {
 public:
  // Without a secret it is a guest.
  Caller(const asio::any_io_executor& executor, std::string nick, std::string secret)
      : socket_(executor), nick_(std::move(nick)), secret_(std::move(secret)) {}

  void rename(std::string nick) { nick_ = std::move(nick); }

  // Each drops any earlier connection. The second also says hello, and returns the reply.
  Task<> connect(std::uint16_t port);
  Task<Json> arrive(std::uint16_t port);

  Task<> write(std::string bytes);
  Task<Json> read();
  // The reply, which may be a refusal. `fields` is the inside of a JSON object.
  Task<Json> ask(std::string_view type, std::string fields = {});
  Task<Json> next_notice();
  void forget_notices() { notices_.clear(); }

  // What it has read since the last call.
  std::size_t take_byte_count() { return std::exchange(bytes_, 0); }

 private:
  asio::ip::tcp::socket socket_;
  std::string nick_;
  std::string secret_;
  std::string input_;
  std::deque<Json> notices_;
  long last_id_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace wordhall::load
