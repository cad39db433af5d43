#pragma once

#include <openssl/x509.h>

#include "engine/base/digest.hpp"

namespace wordhall::protocol {

// Its SHA-256 in hex, as `openssl x509 -fingerprint -sha256` gives it without the colons.
inline std::string fingerprint_of(const X509* certificate) {
  Sha256 digest{};
  X509_digest(certificate, EVP_sha256(), digest.data(), nullptr);
  return hex(digest);
}

}  // namespace wordhall::protocol
