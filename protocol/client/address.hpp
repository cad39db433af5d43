#pragma once

#include <string>
#include <string_view>

#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = kDefaultPort;
  bool needs_tls = false;   // Otherwise the host says whether it is used.
  std::string fingerprint;  // If given, the only certificate to believe.
  bool uses_pins = true;    // Whether earlier meetings with the host count, and this one is kept.

  // HOST:PORT, [IPv6]:PORT, or either part alone.
  static Result<Address> parse(std::string_view text);
  [[nodiscard]] std::string to_string() const;
};

}  // namespace wordhall::protocol
