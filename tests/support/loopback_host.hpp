#pragma once

#include <atomic>
#include <thread>

#include "protocol/host/hall.hpp"
#include "protocol/host/transport/server.hpp"
#include "support/fixtures.hpp"
#include "support/json_client.hpp"

namespace wordhall::test {

// A hall with the default dictionary: with no table of its own, or with one. It takes requests
// at any rate, since its clock mostly stands still.
protocol::HallSettings lobby_of(Rules rules = classic());
protocol::HallSettings match_of(int seats, std::optional<int> games = {}, Rules rules = classic());

// Clients reach a host there from 127.0.0.1, and so seem to be on another computer.
inline constexpr const char* kElsewhere = "127.0.0.2";

// A real host on a free loopback port, on a thread of its own. Its clock moves only when told to.
class LoopbackHost {
 public:
  explicit LoopbackHost(protocol::HallSettings settings = match_of(2),
                        const std::optional<Path>& store = {}, int start_second = 0,
                        const std::string& bind = "127.0.0.1",
                        std::optional<protocol::Site> site = {});
  LoopbackHost(const LoopbackHost&) = delete;
  LoopbackHost& operator=(const LoopbackHost&) = delete;
  ~LoopbackHost();

  [[nodiscard]] const protocol::Address& address() const { return address_; }
  [[nodiscard]] Result<JsonClient> connect(const std::string& nick,
                                           const std::string& secret = "") const;
  [[nodiscard]] JsonClient seat(const std::string& nick, const std::string& secret = "") const;
  void pass_seconds(int seconds);

 private:
  std::atomic<protocol::Millis> now_;
  protocol::Server server_;
  std::unique_ptr<protocol::Hall> hall_;
  protocol::Address address_;
  std::jthread thread_;
};

}  // namespace wordhall::test
