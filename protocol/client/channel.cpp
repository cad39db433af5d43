#include "protocol/client/channel.hpp"

#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <poll.h>

#include "engine/base/json.hpp"
#include "platform/line_reader.hpp"

namespace wordhall::protocol {

namespace asio = boost::asio;

struct Channel::Socket {
  asio::io_context context{1};
  asio::ip::tcp::socket stream{context};
  LineReader reader{-1, kMaxHostLineBytes};
  std::optional<Result<std::string>> next_line;

  // False if `other` became readable, or the time passed or a signal came, first.
  bool wait_for_line(int other, int milliseconds) {
    while (!next_line) {
      next_line = reader.take();
      if (next_line || reader.closed()) break;
      std::array<pollfd, 2> sources = {{{.fd = reader.descriptor(), .events = POLLIN, .revents = 0},
                                        {.fd = other, .events = POLLIN, .revents = 0}}};
      const int ready = ::poll(sources.data(), sources.size(), milliseconds);
      if (ready <= 0 || sources[0].revents == 0) return false;
      reader.fill();
    }
    return true;
  }
};

Channel::Channel(std::unique_ptr<Socket> socket) : socket_(std::move(socket)) {}
Channel::Channel(Channel&&) noexcept = default;
Channel& Channel::operator=(Channel&&) noexcept = default;
Channel::~Channel() = default;

Result<Channel> Channel::open(const Address& address) {
  constexpr std::chrono::seconds kPatience{10};
  auto socket = std::make_unique<Socket>();
  boost::system::error_code error;
  const auto endpoints = asio::ip::tcp::resolver(socket->context)
                             .resolve(address.host, std::to_string(address.port), error);
  if (!error) {
    error = asio::error::timed_out;
    asio::async_connect(socket->stream, endpoints,
                        [&](boost::system::error_code result, const auto&) { error = result; });
    socket->context.run_for(kPatience);
  }
  if (!error) std::ignore = socket->stream.set_option(asio::ip::tcp::no_delay(true), error);
  if (error) {
    return fail(error == asio::error::connection_refused ? "refused" : "cannot-connect",
                "cannot reach {}: {}; is `wordhall host` running there?", address.to_string(),
                error.message());
  }
  socket->reader = LineReader(socket->stream.native_handle(), kMaxHostLineBytes);
  return Channel(std::move(socket));
}

void Channel::send_line(std::string_view line) {
  boost::system::error_code ignored;
  asio::write(socket_->stream, asio::buffer(std::string(line) + '\n'), ignored);
}

Result<Json> Channel::receive() {
  while (!wait({})) {
  }
  const auto line = std::exchange(socket_->next_line, std::nullopt);
  if (!line) return fail("connection-lost", "the connection to the host was lost");
  return coded("bad-host",
               located("the host's message cannot be read", line->and_then(json::parse_object)));
}

bool Channel::wait(std::optional<int> other, std::optional<std::chrono::milliseconds> limit) {
  return socket_->wait_for_line(other.value_or(-1), limit ? static_cast<int>(limit->count()) : -1);
}

}  // namespace wordhall::protocol
