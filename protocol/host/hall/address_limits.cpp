#include "protocol/host/hall/address_limits.hpp"

#include <array>
#include <cstring>

#include <arpa/inet.h>

namespace wordhall::protocol {

std::string network_of(const std::string& address) {
  in6_addr bytes{};
  const std::string without_zone = address.substr(0, address.find('%'));
  if (::inet_pton(AF_INET6, without_zone.c_str(), &bytes) != 1) return address;
  // Released hosts stored an IPv4 client of a socket for both families as ::ffff:a.b.c.d.
  if (IN6_IS_ADDR_V4MAPPED(&bytes)) return address.substr(address.rfind(':') + 1);
  std::memset(&bytes.s6_addr[8], 0, 8);
  std::array<char, INET6_ADDRSTRLEN> text{};
  return std::string(::inet_ntop(AF_INET6, &bytes, text.data(), text.size())) + "/64";
}

Result<> AddressLimits::admit(const std::string& origin, Millis now) {
  if (origin.empty()) return {};
  if (now >= next_sweep_) {
    next_sweep_ = now + from_seconds(60);
    std::erase_if(networks_, [&](const auto& entry) {
      return entry.second.connections == 0 && entry.second.arrivals.is_full(now);
    });
  }
  const Allowance fresh(Limits::kConnectionsASecond, 2.0 * limits_.connections_an_address);
  auto& [connections, arrivals] =
      networks_.try_emplace(network_of(origin), Network{.arrivals = fresh}).first->second;
  if (connections >= limits_.connections_an_address)
    return fail("host-full", "your address has its limit of connections ({}); close one",
                limits_.connections_an_address);
  if (arrivals.is_spent(now))
    return fail("too-fast", "your address connects over {} times a second; wait a little",
                Limits::kConnectionsASecond);
  arrivals.spend(1, now);
  ++connections;
  return {};
}

void AddressLimits::release(const std::string& origin) {
  if (!origin.empty()) --networks_.at(network_of(origin)).connections;
}

}  // namespace wordhall::protocol
