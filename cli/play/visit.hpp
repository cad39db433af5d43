#pragma once

#include <string>

#include "protocol/client/client.hpp"

namespace wordhall::cli {

// Connects with the user's secret. If `number_if_taken`, a name in use gets 2, 3 and so on added.
Result<protocol::Client> visit_host(std::string_view address, const std::string& nick,
                                    bool number_if_taken);

}  // namespace wordhall::cli
