#pragma once

#include "protocol/host/floor.hpp"

namespace wordhall::protocol {

// What whoever runs the host may do. An order has a "type":
//   survey                  replies with all "users" who are online, and all "tables"
//   start, end, abort       the game at "table": begin it, end it by the scores, or annul it
//   add-bot                 of "level", at "table"
//   remove                  the user "name", who gives up their games and is disconnected
//   say                     "text", to everyone
Result<Json> carry_out_order(Floor& floor, const Json& order);

}  // namespace wordhall::protocol
