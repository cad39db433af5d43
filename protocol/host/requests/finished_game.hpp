#pragma once

#include "protocol/host/store/stored_game.hpp"

namespace wordhall::protocol {

struct FinishedGame {
  GameRows rows;
  StoredGame stored;
};

// One that `reader` may see, checked from its first event to its last.
inline Result<FinishedGame> finished_game(Database& database, int id, const std::string& reader) {
  std::optional<GameRows> rows = load_game(database, id);
  if (!rows || (rows->is_private && !rows->readers.contains(reader)))
    return fail("no-such-game", "there is no stored game {} that you may see", id);
  Result<StoredGame> stored = replay_stored(*rows);
  // The fault of a game that is not over might tell of somebody's tiles.
  if (!stored && !rows->finished) return fail("damaged-game", "stored game {} is damaged", id);
  if (!rows->finished) return fail("not-finished", "game {} opens when it ends", id);
  return FinishedGame{.rows = std::move(*rows), .stored = WH_TRY(std::move(stored))};
}

}  // namespace wordhall::protocol
