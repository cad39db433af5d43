#pragma once

#include <SQLiteCpp/Database.h>

#include "support/party.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {

// Adds a game between Ann and Bob to the sandbox's "store", and returns its path. The game has had
// one pass, and is over if `finished`.
inline std::string store_with_a_game(const Sandbox& home, bool finished) {
  const LoopbackHost host(match_of(2), home.path("store"));
  const Pair game(host);
  game.first->ask("move", R"({"move":"-"})");
  if (finished) game.first->ask("resign");
  return home.path("store");
}

inline void run_sql(const std::string& store, const std::string& sql) {
  SQLite::Database(store, SQLite::OPEN_READWRITE).exec(sql);
}

}  // namespace wordhall::test
