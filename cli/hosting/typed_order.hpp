#pragma once

#include <string_view>

#include "protocol/messages/orders.hpp"

namespace wordhall::cli {

// What an operator can type, each parted from its meaning by a tab.
inline constexpr std::string_view kOrderWords =
    R"(start N	start the game at table N
end N	end it by the scores as they stand
abort N	end it with no result
bot N [LEVEL]	seat a bot there
remove NAME	disconnect a user, who resigns
ban NAME	likewise, and keep them out
unban NAME	lift a ban
release NAME	free a nickname whose secret is lost
say TEXT	write to everyone
)";

// The order for a line such as "bot 3 easy". `help` says where to find
// the commands.
Result<protocol::Order> read_order(std::string_view line, std::string_view help);

}  // namespace wordhall::cli
