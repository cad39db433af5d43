#include "bots/load/async_client.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "protocol/host/transport/web.hpp"

namespace wordhall::load {
namespace {

[[noreturn]] void lose_connection() { throw boost::system::system_error(asio::error::eof); }

}  // namespace

struct AsyncClient::Line {
  std::shared_ptr<protocol::Socket> socket;
  std::unique_ptr<protocol::Framing> framing;
  // A browser answers pings while its page does nothing, so a WebSocket is read all the time.
  std::deque<std::string> read_ahead;
  bool has_ended = false;
  asio::steady_timer arrival{socket->executor(), asio::steady_timer::time_point::max()};

  static Task<> keep_reading(std::shared_ptr<Line> line) {
    constexpr std::size_t kMostKept = 1000;  // Only a pest leaves more.
    for (std::string message; !line->has_ended && line->read_ahead.size() < kMostKept;) {
      line->has_ended = !co_await line->framing->read(message);
      if (!line->has_ended) line->read_ahead.push_back(std::move(message));
      line->arrival.cancel();
    }
    line->has_ended = true;
  }

  Task<bool> take(std::string& message) {
    while (read_ahead.empty() && !has_ended)
      co_await arrival.async_wait(asio::as_tuple(asio::use_awaitable));
    if (read_ahead.empty()) co_return false;
    message = std::move(read_ahead.front());
    read_ahead.pop_front();
    co_return true;
  }
};

void AsyncClient::hang_up() {
  if (line_) std::exchange(line_, nullptr)->socket->drop();
}

Task<> AsyncClient::connect(std::uint16_t port) {
  hang_up();
  notices_.clear();
  const asio::any_io_executor& executor = network_.executor;
  asio::ip::tcp::socket plain(executor);
  const asio::ip::tcp::endpoint host(asio::ip::address_v4::loopback(), port);
  co_await plain.async_connect(host, asio::use_awaitable);
  // Closing then frees the port at once, of which a crowd that comes and goes would run out.
  plain.set_option(asio::socket_base::linger(true, 0));
  const auto socket = std::make_shared<protocol::Socket>(std::move(plain), network_.traffic);
  if (network_.tls) {
    const bool is_secure =
        co_await socket->secure(*network_.tls, protocol::TlsSession::Role::kClient, executor);
    if (!is_secure) lose_connection();
  }
  std::unique_ptr<protocol::Framing> framing =
      std::make_unique<protocol::LineFraming>(*socket, protocol::kMaxHostLineBytes);
  if (network_.uses_websocket) framing = co_await protocol::open_websocket(*socket);
  if (!framing) lose_connection();
  line_ = std::make_shared<Line>(Line{.socket = socket, .framing = std::move(framing)});
  if (network_.uses_websocket) asio::co_spawn(executor, Line::keep_reading(line_), asio::detached);
}

Task<protocol::reply::Welcome> AsyncClient::arrive(std::uint16_t port) {
  co_await connect(port);
  protocol::request::Hello hello{.name = nick_, .secret = secret_, .resume = true};
  co_return co_await demand(std::move(hello));
}

void AsyncClient::write(std::string_view message) {
  line_->framing->queue(message);
  write_bytes("");
}

void AsyncClient::write_bytes(std::string_view bytes) {
  if (line_->socket->is_closing()) lose_connection();
  line_->socket->queue(bytes);
  line_->socket->flush_soon();
}

Task<protocol::HostMessage> AsyncClient::read(const protocol::Request* awaited) {
  std::string line;
  Task<bool> reading = network_.uses_websocket ? line_->take(line) : line_->framing->read(line);
  const bool has_line = co_await std::move(reading);
  if (!has_line) lose_connection();
  Result<protocol::HostMessage> message = protocol::decode_from_host(
      line, awaited != nullptr ? protocol::blank_reply_to(*awaited) : protocol::Reply());
  // A host that is killed may stop in the middle of a line.
  if (!message && line_->socket->has_input_ended()) lose_connection();
  if (!message) throw std::runtime_error("the host sent a bad line: " + message.error().message);
  bytes_ += line.size() + 1;
  co_return std::move(*message);
}

Task<Result<protocol::Reply>> AsyncClient::send(protocol::Request request) {
  write(protocol::encode_request(++last_id_, request));
  for (;;) {
    protocol::HostMessage message = co_await read(&request);
    if (auto* answer = std::get_if<protocol::Answer>(&message)) co_return std::move(answer->reply);
    notices_.push_back(std::get<protocol::Notice>(std::move(message)));
  }
}

Task<protocol::Notice> AsyncClient::next_notice() {
  while (notices_.empty()) {
    protocol::HostMessage message = co_await read(nullptr);
    if (auto* notice = std::get_if<protocol::Notice>(&message)) co_return std::move(*notice);
  }
  protocol::Notice notice = std::move(notices_.front());
  notices_.pop_front();
  co_return notice;
}

}  // namespace wordhall::load
