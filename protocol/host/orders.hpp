#pragma once

#include "protocol/host/floor.hpp"

namespace wordhall::protocol {

// What whoever runs the host may do. An order has a "type":
//   survey                  replies with all "users" who are online, and all "tables"
//   users                   replies with all "users" who are known, each with their "address"
//   start, end, abort       the game at "table": begin it, end it by the scores, or annul it
//   add-bot                 of "level", at "table"
//   remove                  the user "name", who gives up their games and is disconnected
//   ban, unban              remove the user "name" and keep them out; let them in again
//   release                 let the next who asks for "name" have it, with its ratings and games
//   say                     "text", to everyone
Result<Json> carry_out_order(Floor& floor, const Json& order);

}  // namespace wordhall::protocol
