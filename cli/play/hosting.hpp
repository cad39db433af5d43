#pragma once

#include <atomic>
#include <thread>

#include "cli/common/setup.hpp"
#include "cli/play/bot_crew.hpp"
#include "protocol/client/address.hpp"
#include "protocol/host/hall.hpp"
#include "protocol/host/server.hpp"

namespace wordhall::cli {

// The rules, dictionary, clock and secret of a hall.
Result<protocol::HallSettings> hall_settings(const SetupFlags& flags,
                                             std::optional<std::uint64_t> seed);

// A running host: its sockets, its hall, and the bot processes that the hall asks for.
class Hosting {
 public:
  struct Plan {
    protocol::HallSettings hall;
    std::unique_ptr<protocol::Records> records;
    SetupFlags flags;  // For the bots.
    // Bots' remarks would spoil a full screen.
    bool quiet_bots = false;
  };

  Hosting() = default;
  Hosting(const Hosting&) = delete;
  Hosting& operator=(const Hosting&) = delete;
  ~Hosting() { stop("it was stopped"); }

  // These two come first, in this order. Returns the port.
  Result<std::uint16_t> listen(const std::string& bind, std::uint16_t port);
  Result<> open(Plan plan);

  // Until the hall closes or a signal asks.
  void run();
  void run_in_background();
  // For a host that runs in the background.
  Result<Json> operate(const Json& order);
  void stop(const std::string& reason);

  [[nodiscard]] const protocol::Address& address() const { return address_; }
  [[nodiscard]] bool has_closed() const { return closed_; }
  // Once it has closed: what went wrong, if anything.
  [[nodiscard]] Result<> outcome() const;

 private:
  void close_unless(const Result<>& result);

  protocol::Server server_;
  protocol::Address address_;
  std::optional<BotCrew> crew_;
  std::unique_ptr<protocol::Hall> hall_;
  Result<> crew_outcome_;
  std::atomic<bool> closed_ = false;
  std::thread thread_;
};

}  // namespace wordhall::cli
