#include "protocol/host/transport/line_connection.hpp"

#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

asio::awaitable<bool> LineConnection::read_line(std::string& line) {
  if (socket_->must_wait()) co_await socket_->wait_until_released();
  std::string& input = socket_->input();
  std::size_t end = input.find('\n');
  for (bool has_more = true; end == std::string::npos && has_more; end = input.find('\n')) {
    if (input.size() > kMaxRequestBytes || socket_->is_closing()) break;
    has_more = co_await socket_->read_more();
  }
  // A last line needs no newline.
  const std::size_t length = std::min(end, input.size());
  if (length > kMaxRequestBytes)
    turn_away(fail("line-too-long", "a request is at most {} bytes", kMaxRequestBytes).value());
  if (input.empty() || socket_->is_closing()) co_return false;
  line.assign(input, 0, length);
  input.erase(0, length + 1);
  co_return true;
}

void LineConnection::queue(std::string_view line) {
  socket_->queue(line);
  socket_->queue("\n");
}

void LineConnection::send(std::string_view line) {
  queue(line);
  socket_->flush_soon();
}

void LineConnection::send_unhurried(std::string_view line) {
  queue(line);
  socket_->flush_unhurried();
}

void LineConnection::turn_away(const Error& error) {
  send(encode_reply({}, tl::unexpected(error)));
  close();
}

}  // namespace wordhall::protocol
