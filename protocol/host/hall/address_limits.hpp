#pragma once

#include <map>
#include <string>

#include "engine/base/result.hpp"
#include "protocol/host/hall/allowance.hpp"
#include "protocol/host/hall/limits.hpp"

namespace wordhall::protocol {

// What counts as one address: itself for IPv4, and for IPv6 its /64, all of which one household
// has.
std::string network_of(const std::string& address);

// How many connections another computer may have, and how fast it may make them.
class AddressLimits {
 public:
  explicit AddressLimits(const Limits& limits) : limits_(limits) {}

  // An empty origin is this computer, which has no limits of its own.
  Result<> admit(const std::string& origin, Millis now);
  void release(const std::string& origin);

 private:
  struct Network {
    int connections = 0;
    Allowance arrivals;
  };

  const Limits& limits_;
  std::map<std::string, Network> networks_;
  Millis next_sweep_ = 0;
};

}  // namespace wordhall::protocol
