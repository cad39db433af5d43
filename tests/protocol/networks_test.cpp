#include "protocol/host/hall/address_limits.hpp"
#include "support/bare_hall.hpp"

// The addresses are only text here, from the ranges that are kept for examples.
namespace wordhall::test {

TEST_CASE("an IPv6 address counts as its /64, and an IPv4 one as itself", "[protocol]") {
  CHECK(protocol::network_of("192.0.2.7") == "192.0.2.7");
  CHECK(protocol::network_of("::ffff:192.0.2.7") == "192.0.2.7");
  CHECK(protocol::network_of("2001:db8:1:2:3:4:5:6") == "2001:db8:1:2::/64");
  CHECK(protocol::network_of("2001:DB8:1:2::9%eth0") == "2001:db8:1:2::/64");
  CHECK(protocol::network_of("").empty());
}

TEST_CASE("the addresses of one /64 share a limit of connections", "[protocol]") {
  protocol::HallSettings settings = lobby_of();
  settings.limits.connections_an_address = 2;
  BareHall hall(settings);
  const auto first = must(hall.connect("2001:db8:1:2::1"));
  CHECK(code_of(hall.connect("2001:db8:1:2:ffff::2")) == "ok");
  CHECK(code_of(hall.connect("2001:db8:1:2::3")) == "host-full");
  for (const char* other : {"2001:db8:1:3::1", "192.0.2.1", "192.0.2.2", "192.0.2.3"})
    CHECK(code_of(hall.connect(other)) == "ok");
  hall.disconnect(*first);
  CHECK(code_of(hall.connect("2001:db8:1:2::3")) == "ok");
}

}  // namespace wordhall::test
