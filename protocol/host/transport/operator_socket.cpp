#include "protocol/host/transport/operator_socket.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

namespace asio = boost::asio;

asio::awaitable<void> OperatorSocket::serve(Service& service) {
  asio::steady_timer pause(acceptor_.get_executor());
  while (acceptor_.is_open()) {
    const auto [error] =
        co_await acceptor_.async_accept(caller_, asio::as_tuple(asio::use_awaitable));
    if (!error) {
      co_await answer_caller(service);
      caller_.close();
    } else if (acceptor_.is_open()) {
      pause.expires_after(std::chrono::milliseconds(100));
      co_await pause.async_wait(asio::use_awaitable);
    }
  }
}

asio::awaitable<void> OperatorSocket::answer_caller(Service& service) {
  std::string line;
  const auto [error, length] =
      co_await asio::async_read_until(caller_, asio::dynamic_buffer(line, kMaxRequestBytes), '\n',
                                      asio::as_tuple(asio::use_awaitable));
  if (error) co_return;
  line = service.answer_operator(line) + '\n';
  co_await asio::async_write(caller_, asio::buffer(line), asio::as_tuple(asio::use_awaitable));
}

void OperatorSocket::close() {
  acceptor_.close();
  caller_.close();
}

}  // namespace wordhall::protocol
