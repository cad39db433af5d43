#include "protocol/host/transport/socket_connection.hpp"

#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

SocketConnection::SocketConnection(std::shared_ptr<Socket> socket)
    : socket_(std::move(socket)),
      framing_(std::make_unique<LineFraming>(*socket_, kMaxRequestBytes)) {}

asio::awaitable<bool> SocketConnection::read_request(std::string& line) {
  if (socket_->must_wait()) co_await socket_->wait_until_released();
  if (!takes_messages()) co_return false;
  const bool has_message = co_await framing_->read(line);
  if (has_message && line.size() > kMaxRequestBytes)
    turn_away(fail("line-too-long", "a request is at most {} bytes", kMaxRequestBytes).value());
  co_return has_message && !socket_->is_closing();
}

void SocketConnection::check_alive() {
  if (takes_messages()) framing_->check_alive();
}

void SocketConnection::send(std::string_view line) {
  if (!takes_messages()) return;
  framing_->queue(line);
  socket_->flush_soon();
}

void SocketConnection::send_unhurried(std::string_view line) {
  if (!takes_messages()) return;
  framing_->queue(line);
  socket_->flush_unhurried();
}

void SocketConnection::close() {
  if (takes_messages()) framing_->say_goodbye();
  socket_->close();
}

void SocketConnection::turn_away(const Error& error) {
  send(encode_reply({}, tl::unexpected(error)));
  close();
}

}  // namespace wordhall::protocol
