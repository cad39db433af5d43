#pragma once

#include <cerrno>
#include <system_error>

#include <unistd.h>

#include "engine/base/random.hpp"

namespace wordhall {

// From the operating system, so nobody can predict it.
inline Secret fresh_secret() {
  Secret secret;
  if (::getentropy(secret.bytes.data(), secret.bytes.size()) != 0) {
    throw std::system_error(errno, std::generic_category(), "getentropy");
  }
  return secret;
}

}  // namespace wordhall
