#include "bots/load/async_client.hpp"

#include <boost/asio/use_awaitable.hpp>

namespace wordhall::load {
namespace {

[[noreturn]] void lose_connection() { throw boost::system::system_error(asio::error::eof); }

}  // namespace

Task<> AsyncClient::connect(std::uint16_t port) {
  socket_.reset();
  notices_.clear();
  const asio::any_io_executor executor = co_await asio::this_coro::executor;
  asio::ip::tcp::socket socket(executor);
  const asio::ip::tcp::endpoint host(asio::ip::address_v4::loopback(), port);
  co_await socket.async_connect(host, asio::use_awaitable);
  // Closing then frees the port at once, of which a crowd that comes and goes would run out.
  socket.set_option(asio::socket_base::linger(true, 0));
  socket_ = std::make_shared<protocol::Socket>(std::move(socket), network_.traffic);
  if (!network_.tls) co_return;
  const bool is_secure =
      co_await socket_->secure(*network_.tls, protocol::TlsSession::Role::kClient, executor);
  if (!is_secure) lose_connection();
}

Task<protocol::reply::Welcome> AsyncClient::arrive(std::uint16_t port) {
  co_await connect(port);
  protocol::request::Hello hello{.name = nick_, .secret = secret_, .resume = true};
  co_return co_await demand(std::move(hello));
}

void AsyncClient::write(std::string_view bytes) {
  if (socket_->is_closing()) lose_connection();
  socket_->queue(bytes);
  socket_->flush_soon();
}

Task<protocol::HostMessage> AsyncClient::read(const protocol::Request* awaited) {
  std::string& input = socket_->input();
  std::size_t end = input.find('\n');
  for (; end == std::string::npos; end = input.find('\n')) {
    const bool has_more = co_await socket_->read_more();
    if (!has_more) lose_connection();
  }
  Result<protocol::HostMessage> message = protocol::decode_from_host(
      std::string_view(input).substr(0, end),
      awaited != nullptr ? protocol::blank_reply_to(*awaited) : protocol::Reply());
  if (!message) throw std::runtime_error("the host sent a bad line: " + message.error().message);
  input.erase(0, end + 1);
  bytes_ += end + 1;
  co_return std::move(*message);
}

Task<Result<protocol::Reply>> AsyncClient::send(protocol::Request request) {
  write(protocol::encode_request(++last_id_, request) + '\n');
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
