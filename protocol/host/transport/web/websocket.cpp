#include "protocol/host/transport/web/websocket.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "protocol/host/transport/web.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

namespace websocket = boost::beast::websocket;

WebSocketFraming::WebSocketFraming(Socket& socket, std::size_t longest)
    : socket_(socket), longest_(longest), stream_(socket) {
  stream_.auto_fragment(false);
  stream_.read_message_max(0);  // `read` stops in time, and its caller can then say why.
  stream_.control_callback(
      [this](websocket::frame_type /*any*/, boost::beast::string_view) { quiet_checks_ = 0; });
}

bool WebSocketFraming::accept(const HttpRequest& upgrade) {
  boost::system::error_code error;
  stream_.accept(upgrade, error);
  return !error;
}

asio::awaitable<bool> WebSocketFraming::connect() {
  const auto [error] =
      co_await stream_.async_handshake("localhost", "/ws", asio::as_tuple(asio::use_awaitable));
  co_return !error;
}

asio::awaitable<bool> WebSocketFraming::read(std::string& message) {
  constexpr std::size_t kRoomKept = 2 << 10;
  do {
    const auto [error, length] = co_await stream_.async_read_some(
        buffer_, longest_ + 1 - buffer_.size(), asio::as_tuple(asio::use_awaitable));
    if (error) co_return false;
  } while (!stream_.is_message_done() && buffer_.size() <= longest_);
  quiet_checks_ = 0;
  message.assign(static_cast<const char*>(buffer_.data().data()), buffer_.size());
  buffer_.clear();
  if (buffer_.capacity() > kRoomKept) buffer_.shrink_to_fit();
  co_return true;
}

void WebSocketFraming::queue(std::string_view message) {
  boost::system::error_code ignored;  // The reader finds out that it has closed.
  if (stream_.is_open()) stream_.write(asio::buffer(message), ignored);
}

void WebSocketFraming::check_alive() {
  constexpr int kChecksBeforePing = 2;
  constexpr int kChecksBeforeDrop = 4;
  // While it must wait, its answers are not read.
  quiet_checks_ = socket_.must_wait() ? 0 : quiet_checks_ + 1;
  if (quiet_checks_ >= kChecksBeforeDrop) socket_.drop();
  if (quiet_checks_ != kChecksBeforePing || !stream_.is_open()) return;
  boost::system::error_code ignored;
  stream_.ping({}, ignored);
  socket_.flush_unhurried();
}

void WebSocketFraming::say_goodbye() {
  if (stream_.is_open()) stream_.async_close(websocket::close_code::normal, asio::detached);
}

asio::awaitable<std::unique_ptr<Framing>> open_websocket(Socket& socket) {
  auto framing = std::make_unique<WebSocketFraming>(socket, kMaxHostLineBytes);
  const bool is_open = co_await framing->connect();
  co_return is_open ? std::move(framing) : nullptr;
}

}  // namespace wordhall::protocol
