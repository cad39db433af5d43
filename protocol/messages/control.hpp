#pragma once

#include "platform/files.hpp"

namespace wordhall::protocol {

// Where the host of a store takes orders (protocol/host/orders.hpp): a line of JSON in, and its
// reply out, for each connection.
inline Path control_socket_of(const Path& store) {
  std::error_code error;
  const Path real = std::filesystem::canonical(store, error);
  return (error ? store : real).string() + "-control";
}

}  // namespace wordhall::protocol
