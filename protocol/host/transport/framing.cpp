#include "protocol/host/transport/framing.hpp"

namespace wordhall::protocol {

asio::awaitable<std::string_view> LineFraming::peek() {
  const std::string& input = socket_.input();
  std::size_t end = input.find('\n');
  for (bool has_more = true; end == std::string::npos && has_more; end = input.find('\n')) {
    if (input.size() > longest_ || socket_.is_closing()) break;
    has_more = co_await socket_.read_more();
  }
  // A last line needs no newline.
  co_return std::string_view(input).substr(0, end);
}

asio::awaitable<bool> LineFraming::read(std::string& message) {
  const std::string_view line = co_await peek();
  if (socket_.input().empty()) co_return false;
  message = line;
  socket_.input().erase(0, message.size() + 1);
  co_return true;
}

void LineFraming::queue(std::string_view message) {
  socket_.queue(message);
  socket_.queue("\n");
}

}  // namespace wordhall::protocol
