#include "protocol/host/server.hpp"

#include <map>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "engine/base/text.hpp"
#include "protocol/host/connection.hpp"
#include "protocol/host/hall.hpp"

namespace wordhall::protocol {

class Server::Loop {
 public:
  Result<std::uint16_t> listen(const std::string& address, std::uint16_t port) {
    try {
      asio::ip::tcp::endpoint endpoint =
          *asio::ip::tcp::resolver(context_).resolve(address, "0").begin();
      endpoint.port(port);
      acceptor_ = asio::ip::tcp::acceptor(context_, endpoint);
      return acceptor_.local_endpoint().port();
    } catch (const boost::system::system_error& failure) {
      const bool in_use = failure.code() == asio::error::address_in_use;
      return fail("cannot-listen", "cannot listen on {} port {}: {}; {}", text::quote(address),
                  port, failure.code().message(),
                  in_use ? "choose another with --port, or --port 0 for any free one"
                         : "check --bind and --port");
    }
  }

  void on_signal(int signal, std::function<void()> handler) {
    signals_.add(signal);
    handlers_[signal] = std::move(handler);
  }

  void post(std::function<void()> task) { asio::post(context_, std::move(task)); }

  void every(std::chrono::milliseconds period, std::function<void()> task) {
    spawn(repeat(period, std::move(task)));
  }

  void wake() {
    post([this] { hall_->advance(); });
  }

  void run(Hall& hall) {
    spawn(accept(hall));
    spawn(handle_signals());
    hall_ = &hall;
    for (hall.advance(); !hall.closed();) {
      const auto wait = hall.time_to_deadline();
      if (!wait) {
        context_.run_one();
      } else if (*wait <= 0 || context_.run_one_for(std::chrono::milliseconds(*wait)) == 0) {
        hall.advance();
      }
    }
    acceptor_.close();
    handlers_.clear();
    signals_.cancel();
    context_.run();
  }

 private:
  // An exception is a bug, so it leaves `run` rather than vanish with its coroutine.
  void spawn(asio::awaitable<void> task) {
    asio::co_spawn(context_, std::move(task), [](const std::exception_ptr& failure) {
      if (failure) std::rethrow_exception(failure);
    });
  }

  asio::awaitable<void> accept(Hall& hall) {
    while (acceptor_.is_open()) {
      auto [error, socket] = co_await acceptor_.async_accept(asio::as_tuple(asio::use_awaitable));
      if (!error) {
        spawn(serve(hall, std::make_shared<Connection>(std::move(socket))));
      } else if (acceptor_.is_open()) {  // Probably out of descriptors: give some time to close.
        asio::steady_timer pause(context_, std::chrono::milliseconds(100));
        co_await pause.async_wait(asio::use_awaitable);
      }
    }
  }

  asio::awaitable<void> serve(Hall& hall, std::shared_ptr<Connection> connection) {
    if (connections_ == kMaxConnections || hall.closed()) {
      connection->turn_away(fail("host-full", "the host takes no more connections").value());
    } else {
      ++connections_;
      hall.connect(*connection);
      std::string line;
      for (;;) {
        const bool open = co_await connection->read_line(line);
        if (!open) break;
        hall.receive(*connection, line);
      }
      hall.disconnect(connection);
      --connections_;
    }
    co_await connection->wind_down();
  }

  asio::awaitable<void> repeat(std::chrono::milliseconds period, std::function<void()> task) {
    asio::steady_timer timer(context_);
    while (acceptor_.is_open()) {
      task();
      timer.expires_after(period);
      co_await timer.async_wait(asio::use_awaitable);
    }
  }

  asio::awaitable<void> handle_signals() {
    while (!handlers_.empty()) {
      const auto [error, signal] =
          co_await signals_.async_wait(asio::as_tuple(asio::use_awaitable));
      if (!error && handlers_.contains(signal)) handlers_[signal]();
    }
  }

  asio::io_context context_{1};
  asio::ip::tcp::acceptor acceptor_{context_};
  asio::signal_set signals_{context_};
  std::map<int, std::function<void()>> handlers_;
  Hall* hall_ = nullptr;
  std::size_t connections_ = 0;
};

Server::Server() : loop_(std::make_unique<Loop>()) {}

Server::~Server() = default;

Result<std::uint16_t> Server::listen(const std::string& address, std::uint16_t port) {
  return loop_->listen(address, port);
}

void Server::on_signal(int signal, std::function<void()> handler) {
  loop_->on_signal(signal, std::move(handler));
}

void Server::every(std::chrono::milliseconds period, std::function<void()> task) {
  loop_->every(period, std::move(task));
}

void Server::post(std::function<void()> task) { loop_->post(std::move(task)); }

void Server::wake() { loop_->wake(); }

void Server::run(Hall& hall) { loop_->run(hall); }

}  // namespace wordhall::protocol
