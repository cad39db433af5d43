#pragma once

#include "support/sandbox.hpp"

namespace wordhall::test {

// Makes NAME.pem and NAME.key, for localhost, and returns a host's flags for them. `signing` is
// empty for one that is self-signed.
inline Strings make_certificate(const Sandbox& home, const std::string& name,
                                const std::string& signing = "") {
  const Finished made = home.shell(fmt::format(
      "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={0} "
      "-addext subjectAltName=DNS:localhost -keyout {0}.key -out {0}.pem {1}",
      name, signing));
  REQUIRE(made.status == 0);
  return {"--tls-cert", home.path(name + ".pem"), "--tls-key", home.path(name + ".key")};
}

}  // namespace wordhall::test
