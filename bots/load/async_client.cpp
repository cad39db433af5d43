#include "bots/load/async_client.hpp"

#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

namespace wordhall::load {

Task<> AsyncClient::connect(std::uint16_t port) {
  tls_.reset();
  socket_ = asio::ip::tcp::socket(socket_.get_executor());
  input_.clear();
  notices_.clear();
  const asio::ip::tcp::endpoint host(asio::ip::address_v4::loopback(), port);
  co_await socket_.async_connect(host, asio::use_awaitable);
  socket_.set_option(asio::ip::tcp::no_delay(true));
  // Closing then frees the port at once, of which a crowd that comes and goes would run out.
  socket_.set_option(asio::socket_base::linger(true, 0));
  if (tls_context_ == nullptr) co_return;
  tls_ = std::make_unique<asio::ssl::stream<asio::ip::tcp::socket&>>(socket_, *tls_context_);
  co_await tls_->async_handshake(asio::ssl::stream_base::client, asio::use_awaitable);
}

Task<protocol::reply::Welcome> AsyncClient::arrive(std::uint16_t port) {
  co_await connect(port);
  protocol::request::Hello hello{.name = nick_, .secret = secret_, .resume = true};
  co_return co_await demand(std::move(hello));
}

Task<std::size_t> AsyncClient::read_some(asio::mutable_buffer room) {
  return tls_ ? tls_->async_read_some(room, asio::use_awaitable)
              : socket_.async_read_some(room, asio::use_awaitable);
}

Task<std::size_t> AsyncClient::write_all(asio::const_buffer bytes) {
  return tls_ ? asio::async_write(*tls_, bytes, asio::use_awaitable)
              : asio::async_write(socket_, bytes, asio::use_awaitable);
}

Task<> AsyncClient::write(std::string bytes) { co_await write_all(asio::buffer(bytes)); }

Task<protocol::HostMessage> AsyncClient::read(const protocol::Request* awaited) {
  constexpr std::size_t kPiece = 4096;
  std::size_t end = input_.find('\n');
  while (end == std::string::npos) {
    const std::size_t held = input_.size();
    input_.resize(held + std::max(held, kPiece));
    const std::size_t count = co_await read_some(asio::buffer(input_) + held);
    input_.resize(held + count);
    end = input_.find('\n', held);
  }
  Result<protocol::HostMessage> message = protocol::decode_from_host(
      std::string_view(input_).substr(0, end),
      awaited != nullptr ? protocol::blank_reply_to(*awaited) : protocol::Reply());
  if (!message) throw std::runtime_error("the host sent a bad line: " + message.error().message);
  input_.erase(0, end + 1);
  bytes_ += end + 1;
  co_return std::move(*message);
}

Task<Result<protocol::Reply>> AsyncClient::send(protocol::Request request) {
  std::string line = protocol::encode_request(++last_id_, request) + '\n';
  co_await write(std::move(line));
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
