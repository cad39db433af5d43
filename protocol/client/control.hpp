#pragma once

#include "platform/files.hpp"

namespace wordhall::protocol {

// Gives an order to the host that is running on a store, and returns its reply.
Result<Json> send_order(const Path& store, const Json& order);

}  // namespace wordhall::protocol
