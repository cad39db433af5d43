#pragma once

#include <string>

#include "protocol/client/client.hpp"

namespace wordhall::cli {

// Connects with the user's secret. If `number_if_taken`, a name in use gets 2, 3 and so on added.
Result<protocol::Client> visit_host(std::string_view address, protocol::Identity identity,
                                    bool number_if_taken);

}  // namespace wordhall::cli
