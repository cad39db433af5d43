#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "platform/files.hpp"
#include "protocol/host/transport/service.hpp"
#include "protocol/host/transport/site.hpp"

namespace wordhall::protocol {

// Carries lines between TCP connections or WebSockets and a service, on one thread.
class Server {
 public:
  struct Credentials {
    std::string fingerprint;
    bool has_expired = false;
  };

  Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  // Returns the port, which the system picks if `port` is 0. The address "::" is every one of both
  // families, or of IPv4 on a system that has no IPv6.
  Result<std::uint16_t> listen(const std::string& address, std::uint16_t port);
  // Every connection must then use TLS. Called again, it changes the certificate for new ones, or
  // fails and keeps the old.
  Result<Credentials> secure(const Path& certificate, const Path& key);
  // Browsers are then answered too, on the same port.
  void serve_site(Site site);
  // Lets the operator give orders to the host of this store, which the caller has locked.
  Result<> take_orders_for(const Path& store);
  // How many connections leave the process descriptors enough to turn others away, and for its
  // files.
  [[nodiscard]] int capacity() const;

  // Handlers and tasks run on the server's thread, so they may use the service.
  void on_signal(int signal, std::function<void()> handler);
  void every(std::chrono::milliseconds period, std::function<void()> task);
  // Any thread may call these two. The second has the service advance.
  void post(std::function<void()> task);
  void wake();

  // Returns once the service has closed and its last words have gone out.
  void run(Service& service);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace wordhall::protocol
