#pragma once

#include "protocol/host/requests/handlers.hpp"

namespace wordhall::protocol {

// What became of a request from a client that has said hello.
struct Dispatched {
  Result<Reply> reply;
  Lookup lookup;    // If there is one, it makes the reply instead.
  double cost = 1;  // Against the client's rate, in ordinary requests.
};

// Hands the request to its handler, unless it is a retry or an organiser forbids it.
Dispatched dispatch(const Caller& caller, const RequestId& id, const Request& request);

}  // namespace wordhall::protocol
