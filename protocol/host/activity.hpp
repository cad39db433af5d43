#pragma once

#include <string>

#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"

namespace wordhall::protocol {

// A request in a few words for the operator's log, or nothing if it only looks. The operator may
// be playing too, so moves, votes and chat that is not public are named but not shown.
std::string describe_activity(const Json& request, const Result<Json>& reply);
// An operator's order that was carried out.
std::string describe_order(const Json& order);

}  // namespace wordhall::protocol
