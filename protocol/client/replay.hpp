#pragma once

#include <span>

#include "protocol/client/session.hpp"

// Looking back at a game from its notices, which begin with its "table" notice.

namespace wordhall::protocol {

// Of a finished game, with every event after number `after` and nothing hidden.
Result<std::vector<Notice>> fetch_replay(Client& client, int game, int after = 0);

// The table after that many turns, as the player who is then to move saw it. A turn beyond the last
// gives the end. `on_last_turn` is shown each notice of the turn that led there.
Result<TableMirror> table_after_turn(std::span<const Notice> notices, int turn,
                                     const std::function<void(const Update&)>& on_last_turn = {});

}  // namespace wordhall::protocol
