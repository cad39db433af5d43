#include "bots/load/caller.hpp"

#include <boost/asio/read_until.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

#include "protocol/messages/wire.hpp"

namespace wordhall::load {

Task<> Caller::connect(std::uint16_t port) {
  socket_ = asio::ip::tcp::socket(socket_.get_executor());
  input_.clear();
  notices_.clear();
  const asio::ip::tcp::endpoint host(asio::ip::address_v4::loopback(), port);
  co_await socket_.async_connect(host, asio::use_awaitable);
  socket_.set_option(asio::ip::tcp::no_delay(true));
  // Closing then frees the port at once, of which a crowd that comes and goes would run out.
  socket_.set_option(asio::socket_base::linger(true, 0));
}

Task<Json> Caller::arrive(std::uint16_t port) {
  co_await connect(port);
  std::string fields = fmt::format(R"("version":{},"name":"{}","secret":"{}","resume":true)",
                                   protocol::kVersion, nick_, secret_);
  Json welcome = co_await ask("hello", std::move(fields));
  if (welcome.contains("error"))
    throw std::runtime_error("the host refused a client: " + json::line(welcome.at("error")));
  co_return welcome;
}

Task<> Caller::write(std::string bytes) {
  co_await asio::async_write(socket_, asio::buffer(bytes), asio::use_awaitable);
}

Task<Json> Caller::read() {
  std::size_t end = input_.find('\n') + 1;
  if (end == 0) {
    end = co_await asio::async_read_until(socket_,
                                          asio::dynamic_buffer(input_, protocol::kMaxHostLineBytes),
                                          '\n', asio::use_awaitable);
  }
  Json message = Json::parse(std::string_view(input_).substr(0, end));
  input_.erase(0, end);
  bytes_ += end;
  co_return message;
}

Task<Json> Caller::ask(std::string_view type, std::string fields) {
  std::string line = fmt::format(R"({{"id":{},"type":"{}"{}{}}})", ++last_id_, type,
                                 fields.empty() ? "" : ",", fields) +
                     '\n';
  co_await write(std::move(line));
  for (;;) {
    Json message = co_await read();
    if (!message.contains("event")) co_return message;
    notices_.push_back(std::move(message));
  }
}

Task<Json> Caller::next_notice() {
  if (notices_.empty()) co_return co_await read();
  Json notice = std::move(notices_.front());
  notices_.pop_front();
  co_return notice;
}

}  // namespace wordhall::load
