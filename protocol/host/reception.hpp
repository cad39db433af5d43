#pragma once

#include "protocol/host/floor.hpp"

namespace wordhall::protocol {

// Answers a hello, and if it is good logs the user in. `origin` is as the gate knows it.
Result<Json> greet(Floor& floor, Link& link, const std::string& origin, const Json& hello);

}  // namespace wordhall::protocol
