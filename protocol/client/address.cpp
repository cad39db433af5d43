#include "protocol/client/address.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace wordhall::protocol {

Result<Address> Address::parse(std::string_view text) {
  std::string_view host = text::trim(text);
  std::optional<int> port = kDefaultPort;
  const std::size_t colon = host.rfind(':');
  if (text::to_int(host)) {
    port = text::to_int(std::exchange(host, ""));
  } else if (std::ranges::count(host, ':') == 1 || host.find("]:") != std::string_view::npos) {
    port = text::to_int(host.substr(colon + 1));
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (!port || *port < 1 || *port > UINT16_MAX) {
    return fail("bad-address",
                "{} is not HOST:PORT with a port from 1 to 65535, such as localhost:{}",
                text::quote(text), kDefaultPort);
  }
  Address address{.port = static_cast<std::uint16_t>(*port)};
  if (!host.empty()) address.host = host;
  return address;
}

std::string Address::to_string() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                             : fmt::format("[{}]:{}", host, port);
}

}  // namespace wordhall::protocol
