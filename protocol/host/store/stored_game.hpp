#pragma once

#include "protocol/host/store/game_rows.hpp"
#include "protocol/host/table/table.hpp"

// Tables into the store's rows, and back.

namespace wordhall::protocol {

// Its game must have started. The events are stored one by one.
StoredSetup setup_of(const Table& table);

// The error, with the code "damaged-game", for rows that do not make a game.
tl::unexpected<Error> damaged_game(int id, const Error& why);

struct StoredGame {
  StoredSetup setup;
  std::unique_ptr<RunningGame> game;
};

// Replays and so checks every event. That looks no word up, so `lexicon` may be null for a game
// that is not to go on.
Result<StoredGame> replay_stored(const GameRows& rows, std::shared_ptr<const Lexicon> lexicon = {});

// The dictionaries that stored games were played with. Each is compiled once.
class StoredDictionaries {
 public:
  explicit StoredDictionaries(std::shared_ptr<const Lexicon> usual) {
    by_fingerprint_[usual->fingerprint()] = std::move(usual);
  }

  Result<std::shared_ptr<const Lexicon>> find(Database& database, const std::string& fingerprint);

 private:
  std::map<std::string, std::shared_ptr<const Lexicon>> by_fingerprint_;
};

struct RestoredTable {
  std::unique_ptr<Table> table;
  std::size_t events_stored = 0;
  TableInfo as_it_began;
};

// For an unfinished game.
Result<RestoredTable> restore_table(Database& database, int id, StoredDictionaries& dictionaries,
                                    Millis now);

}  // namespace wordhall::protocol
