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

// One person's try at a daily game.
struct DailyAttempt {
  reply::DailyResult result;
  std::int64_t started = 0;
  bool is_finished = false;
  std::vector<std::string> words;

  void fields(auto& f) {
    result.fields(f);
    f("started", started, kTime);
    f("finished", is_finished);
    f("words", words);
  }
};

}  // namespace wordhall::protocol
