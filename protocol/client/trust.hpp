#pragma once

#include "protocol/client/address.hpp"

// Which certificates a client believes. It keeps a file for each host that it has met over TLS, so
// that neither another self-signed certificate nor a plain connection can stand in later.
namespace wordhall::protocol {

struct Certificate {
  std::string fingerprint;
  std::string problem;  // Empty if an authority vouches for it under the host's name.
  bool is_self_signed = false;
};

bool is_known_to_use_tls(const Address& address);
// Returns what the user should be told, if anything.
Result<std::string> check_certificate(const Address& address, const Certificate& certificate);
// For a host that was expected to use TLS.
Error lacks_tls(const Address& address);

}  // namespace wordhall::protocol
