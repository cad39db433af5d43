#pragma once

#include "protocol/messages/orders.hpp"
#include "protocol/messages/requests.hpp"

namespace wordhall::protocol {

// A request in a few words for the operator's log, or nothing if it only looks. The operator may
// be playing too, so moves, votes and chat that is not public are named but not shown.
std::string describe_activity(const Request& request, const Result<reply::Done>& reply);

// An operator's order that was carried out.
std::string describe_order(const Order& order);

}  // namespace wordhall::protocol
