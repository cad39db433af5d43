#pragma once

#include <atomic>
#include <thread>

#include "cli/common/setup.hpp"
#include "cli/hosting/bot_crew.hpp"
#include "protocol/client/address.hpp"
#include "protocol/host/hall.hpp"
#include "protocol/host/transport/server.hpp"

namespace wordhall::cli {

// The rules, dictionary, clock and secret of a hall.
Result<protocol::HallSettings> hall_settings(const SetupFlags& flags,
                                             std::optional<std::uint64_t> seed);

// Of the first hall that a user runs at once, or of a later one.
Result<Path> usual_store(int number = 1);

// A running host: its sockets, its hall, and the bot processes that the hall asks for.
class Hosting {
 public:
  struct Plan {
    protocol::HallSettings hall;
    std::shared_ptr<protocol::Database> database;
    SetupFlags flags;  // For the bots.
    std::optional<double> bot_seconds;
    // Bots' remarks would spoil a full screen.
    bool quiet_bots = false;
  };

  Hosting() = default;
  Hosting(const Hosting&) = delete;
  Hosting& operator=(const Hosting&) = delete;
  ~Hosting() { stop("it was stopped"); }

  // These come first, in this order, and only `listen` and `open` are needed. The first returns the
  // port.
  Result<std::uint16_t> listen(const std::string& bind, std::uint16_t port);
  Result<> secure(const Path& certificate, const Path& key);
  void serve(protocol::Site site);
  Result<> open(Plan plan);
  Result<> take_orders_for(const Path& store) { return server_.take_orders_for(store); }

  // Until the hall closes or a signal asks. SIGHUP only has the certificate read again.
  void run();
  void run_in_background();
  // For a host that is not running yet, or runs in the background.
  Result<protocol::Reply> operate(const protocol::Order& order);
  void stop(const std::string& reason);

  [[nodiscard]] const protocol::Address& address() const { return address_; }
  // As other computers reach it, if it is served.
  [[nodiscard]] const std::optional<protocol::Link>& page() const { return page_; }
  [[nodiscard]] int capacity() const { return server_.capacity(); }
  [[nodiscard]] bool has_closed() const { return closed_; }
  // Once it has closed: what went wrong, if anything.
  [[nodiscard]] Result<> outcome() const;

 private:
  void close_unless(const Result<>& result);
  void reload_certificate();

  protocol::Server server_;
  std::string bind_;
  protocol::Address address_;
  std::optional<protocol::Link> page_;
  Path certificate_;
  Path key_;
  std::vector<std::string> bot_flags_;
  std::optional<BotCrew> crew_;
  std::unique_ptr<protocol::Hall> hall_;
  Result<> crew_outcome_;
  std::atomic<bool> closed_ = false;
  std::thread thread_;
};

}  // namespace wordhall::cli
