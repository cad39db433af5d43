#pragma once

#include "platform/files.hpp"
#include "protocol/messages/orders.hpp"

namespace wordhall::protocol {

// Gives an order to the host that is running on a store, and returns its reply.
Result<Reply> send_order(const Path& store, const Order& order);

}  // namespace wordhall::protocol
