#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "protocol/host/transport/framing.hpp"
#include "protocol/host/transport/web/socket_stream.hpp"

namespace wordhall::protocol {

using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

// Each message is a text message of a WebSocket.
class WebSocketFraming final : public Framing {
 public:
  WebSocketFraming(Socket& socket, std::size_t longest);

  // One of these comes first, for a host or for a client. Each is false if it fails.
  bool accept(const HttpRequest& upgrade);
  asio::awaitable<bool> connect();

  asio::awaitable<bool> read(std::string& message) override;
  void queue(std::string_view message) override;
  void check_alive() override;
  void say_goodbye() override;

 private:
  Socket& socket_;
  std::size_t longest_;
  boost::beast::websocket::stream<SocketStream, false> stream_;
  boost::beast::flat_buffer buffer_;
  int quiet_checks_ = 0;
};

}  // namespace wordhall::protocol
