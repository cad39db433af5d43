#include "protocol/host/transport/server.hpp"

#include <map>
#include <unordered_set>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "engine/base/text.hpp"
#include "platform/local_socket.hpp"
#include "platform/worker.hpp"
#include "protocol/host/transport/operator_socket.hpp"
#include "protocol/host/transport/socket_connection.hpp"
#include "protocol/host/transport/tls_context.hpp"
#include "protocol/host/transport/web.hpp"
#include "protocol/messages/certificate.hpp"
#include "protocol/messages/orders.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

class Server::Loop {
 public:
  Result<std::uint16_t> listen(const std::string& address, std::uint16_t port) {
    try {
      asio::ip::tcp::endpoint endpoint =
          *asio::ip::tcp::resolver(context_).resolve(address, "0").begin();
      endpoint.port(port);
      open_acceptor(endpoint);
      acceptor_.non_blocking(true);
      return acceptor_.local_endpoint().port();
    } catch (const boost::system::system_error& failure) {
      const bool in_use = failure.code() == asio::error::address_in_use;
      return fail("cannot-listen", "cannot listen on {} port {}: {}; {}", text::quote(address),
                  port, failure.code().message(),
                  in_use ? "choose another with --port, or --port 0 for any free one"
                         : "check --bind and --port");
    }
  }

  Result<Credentials> secure(const Path& certificate, const Path& key) {
    tls_ = WH_TRY(load_tls_context(certificate, key));
    if (!handshakes_) {
      handshakes_ = std::make_unique<asio::thread_pool>(1);
      asio::post(*handshakes_, yield_to_other_threads);
    }
    const X509* own = SSL_CTX_get0_certificate(tls_.get());
    return Credentials{.fingerprint = fingerprint_of(own),
                       .has_expired = X509_cmp_current_time(X509_get0_notAfter(own)) < 0};
  }

  void serve_site(Site site) { site_ = std::move(site); }

  Result<> take_orders_for(const Path& store) {
    const Path file = control_socket_of(store);
    control_.emplace(context_.get_executor(), WH_TRY(listen_privately(file)), file);
    return {};
  }

  [[nodiscard]] int capacity() const { return descriptors_ - (2 * spare_descriptors()); }

  void on_signal(int signal, std::function<void()> handler) {
    signals_.add(signal);
    handlers_[signal] = std::move(handler);
  }

  void post(std::function<void()> task) { asio::post(context_, std::move(task)); }

  void every(std::chrono::milliseconds period, std::function<void()> task) {
    spawn(repeat(period, std::move(task)));
  }

  void wake() {
    post([this] { service_->advance(); });
  }

  void run(Service& service) {
    spawn(accept(service));
    spawn(handle_signals());
    if (control_) spawn(control_->serve(service));
    service_ = &service;
    for (service.advance(); !service.closed();) {
      if (service.now() >= next_check_) check_websockets(service.now());
      std::chrono::milliseconds wait = service.time_to_deadline();
      if (!websockets_.empty()) wait = std::min(wait, next_check_ - service.now());
      if (wait.count() <= 0 || context_.run_one_for(wait) == 0) service.advance();
    }
    acceptor_.close();
    if (control_) control_->close();
    handlers_.clear();
    signals_.cancel();
    context_.run();
  }

 private:
  static constexpr std::chrono::seconds kTimeBetweenChecks{5};
  static constexpr std::chrono::seconds kTimeToTakeFile{20};

  void open_acceptor(asio::ip::tcp::endpoint endpoint) {
    const bool is_every_address = endpoint.address() == asio::ip::address(asio::ip::address_v6());
    asio::ip::tcp::acceptor acceptor(context_);
    if (boost::system::error_code error; acceptor.open(endpoint.protocol(), error)) {
      if (!is_every_address) throw boost::system::system_error(error);
      endpoint.address(asio::ip::address_v4::any());
      acceptor.open(endpoint.protocol());
    } else if (is_every_address) {
      acceptor.set_option(asio::ip::v6_only(false));
    }
    acceptor.set_option(asio::socket_base::reuse_address(true));
    acceptor.bind(endpoint);
    acceptor.listen();
    acceptor_ = std::move(acceptor);
  }

  // An exception is a bug, so it leaves `run` rather than vanish with its coroutine.
  void spawn(asio::awaitable<void> task) {
    asio::co_spawn(context_, std::move(task), [](const std::exception_ptr& failure) {
      if (failure) std::rethrow_exception(failure);
    });
  }

  [[nodiscard]] int spare_descriptors() const { return std::min(64, descriptors_ * 3 / 8); }

  [[nodiscard]] bool has_room() const {
    return traffic_.sockets < descriptors_ - spare_descriptors();
  }

  void take(Service& service, asio::ip::tcp::socket socket) {
    spawn(serve(service, std::make_shared<Socket>(std::move(socket), traffic_)));
  }

  // A busy host would otherwise let in only one caller each time round all its clients.
  void take_those_waiting(Service& service) {
    constexpr int kMostAtOnce = 64;
    for (int taken = 0; taken < kMostAtOnce && has_room(); ++taken) {
      boost::system::error_code error;
      asio::ip::tcp::socket socket = acceptor_.accept(error);
      if (error) return;
      take(service, std::move(socket));
    }
  }

  asio::awaitable<void> accept(Service& service) {
    while (acceptor_.is_open()) {
      if (has_room()) {
        auto [error, socket] = co_await acceptor_.async_accept(asio::as_tuple(asio::use_awaitable));
        if (!error) {
          take(service, std::move(socket));
          take_those_waiting(service);
        }
        if (!error || !acceptor_.is_open()) continue;
      }
      // Out of descriptors, or nearly: give some time to close.
      asio::steady_timer pause(context_, std::chrono::milliseconds(100));
      co_await pause.async_wait(asio::use_awaitable);
    }
  }

  // False if the client speaks in the clear.
  asio::awaitable<bool> secure(Socket& socket) {
    constexpr char kHandshakeRecord = 0x16;
    co_await socket.read_more();
    if (!socket.input().starts_with(kHandshakeRecord)) co_return false;
    const TlsContext context = tls_;
    co_await socket.secure(*context, TlsSession::Role::kServer, handshakes_->get_executor());
    co_return true;
  }

  // A proxy brings many clients, and each is counted at its own address once that is known.
  [[nodiscard]] bool is_from_proxy(const Socket& socket) const {
    return site_ && site_->trusts(socket.peer_address());
  }

  // Finds out what the client speaks, and leaves the connection ready for requests or closed.
  asio::awaitable<void> greet(Service& service, Socket& socket, SocketConnection& connection) {
    bool needs_tls = tls_ != nullptr;
    if (needs_tls) needs_tls = !co_await secure(socket);
    LineFraming lines(socket, kMaxRequestBytes);
    std::string_view first_line;
    if (site_) first_line = co_await lines.peek();

    if (site_ && is_http_request(first_line)) {
      connection.reframe(nullptr);
      WebVisit visit{.site = *site_, .socket = socket, .needs_tls = needs_tls};
      visit.admit = [&](const std::string& client) { return service.relocate(connection, client); };
      std::unique_ptr<Framing> websocket = co_await answer_http(visit);
      if (websocket) websockets_.insert(&connection);
      if (!websocket) socket.close(kTimeToTakeFile);
      connection.reframe(std::move(websocket));
    } else if (needs_tls) {
      connection.turn_away(
          fail("tls-required", "this host speaks only TLS; connect again with that").value());
    } else if (is_from_proxy(socket)) {
      if (const Result<> admitted = service.relocate(connection, socket.origin()); !admitted)
        connection.turn_away(admitted.error());
    }
  }

  asio::awaitable<void> serve(Service& service, std::shared_ptr<Socket> socket) {
    const auto connection = std::make_shared<SocketConnection>(socket);
    if (const Result<> admitted =
            service.connect(connection, is_from_proxy(*socket) ? "" : socket->origin());
        !admitted) {
      connection->turn_away(admitted.error());
    } else {
      co_await greet(service, *socket, *connection);
      std::string line;
      for (;;) {
        const bool open = co_await connection->read_request(line);
        if (!open) break;
        service.receive(*connection, line);
      }
      websockets_.erase(connection.get());
      service.disconnect(*connection);
    }
    co_await socket->wind_down();
  }

  void check_websockets(std::chrono::milliseconds now) {
    next_check_ = now + kTimeBetweenChecks;
    for (SocketConnection* connection : websockets_) connection->check_alive();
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

  int descriptors_ = raise_descriptor_limit();
  Socket::Traffic traffic_;
  TlsContext tls_;
  std::optional<Site> site_;
  std::unordered_set<SocketConnection*> websockets_;
  std::chrono::milliseconds next_check_{0};
  asio::io_context context_{1};
  std::unique_ptr<asio::thread_pool> handshakes_;
  std::optional<OperatorSocket> control_;
  asio::ip::tcp::acceptor acceptor_{context_};
  asio::signal_set signals_{context_};
  std::map<int, std::function<void()>> handlers_;
  Service* service_ = nullptr;
};

Server::Server() : loop_(std::make_unique<Loop>()) {}

Server::~Server() = default;

Result<std::uint16_t> Server::listen(const std::string& address, std::uint16_t port) {
  return loop_->listen(address, port);
}

Result<Server::Credentials> Server::secure(const Path& certificate, const Path& key) {
  return loop_->secure(certificate, key);
}

void Server::serve_site(Site site) { loop_->serve_site(std::move(site)); }

Result<> Server::take_orders_for(const Path& store) { return loop_->take_orders_for(store); }

int Server::capacity() const { return loop_->capacity(); }

void Server::on_signal(int signal, std::function<void()> handler) {
  loop_->on_signal(signal, std::move(handler));
}

void Server::every(std::chrono::milliseconds period, std::function<void()> task) {
  loop_->every(period, std::move(task));
}

void Server::post(std::function<void()> task) { loop_->post(std::move(task)); }

void Server::wake() { loop_->wake(); }

void Server::run(Service& service) { loop_->run(service); }

}  // namespace wordhall::protocol
