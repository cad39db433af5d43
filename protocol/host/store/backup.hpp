#pragma once

#include <optional>
#include <vector>

#include "platform/files.hpp"

namespace wordhall::protocol {

struct DamagedGame {
  int id = 0;
  std::string why;  // A whole clause, which names the game.
};

// Copies a store, which may be in use, as it stands at one moment, and then checks every game of
// the copy. It replaces no file.
Result<std::vector<DamagedGame>> back_up(const Path& store, const Path& copy);

// Puts a copy of a backup in place of a store that no host is using. Returns the name under which
// the old store is kept, if there was one.
Result<std::optional<Path>> restore_backup(const Path& backup, const Path& store);

// Each is replayed.
Result<std::vector<DamagedGame>> damaged_games_in(const Path& store);

}  // namespace wordhall::protocol
