#pragma once

#include "protocol/client/address.hpp"

namespace wordhall::protocol {

// The user's secret for one name at one host: WORDHALL_SECRET if that is set, or one that has been
// kept. Otherwise it is derived from a key in the user's data folder and the computer's name, so
// that no host learns what another would accept.
Result<std::string> secret_for(const Address& address, const std::string& nick);

// For one that came from another device.
Result<> keep_secret(const Address& address, const std::string& nick, const std::string& secret);

}  // namespace wordhall::protocol
