#pragma once

#include "protocol/messages/notices.hpp"

namespace wordhall::protocol {

// What the store keeps of a game beside its events and its summary.
struct StoredSetup {
  notice::Table table;  // As the game began.
  std::string shuffle;
  std::vector<Player> players;

  void fields(auto& f) {
    f("table", table);
    f("shuffle", shuffle);
    f("players", players);
  }
};

}  // namespace wordhall::protocol
