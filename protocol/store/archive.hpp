#pragma once

#include "protocol/messages/wire.hpp"
#include "protocol/store/records.hpp"
#include "protocol/table/table.hpp"

// Tables into stored games, and back.
namespace wordhall::protocol {

// Its game must have started. The events are stored one by one.
StoredGame to_stored(const Table& table);

// `lexicon` stands in for the game's own.
Result<Fixture> fixture_of(const StoredGame& game, const Lexicon& lexicon);
Result<DictionaryInfo> dictionary_of(const StoredGame& game);

// `usual` serves if the game was played with it, and any other dictionary comes from the store.
Result<std::unique_ptr<Table>> restore_table(const Records& records, StoredGame game,
                                             const Lexicon& usual, Millis now);

// A finished game that `reader` may see.
Result<StoredGame> finished_game(const Records& records, int id, const std::string& reader);

// The "table" notice and a page of the events after `after`, with nothing hidden.
Json replay_of(const StoredGame& game, int after);
Result<std::string> gcg_of(const StoredGame& game, const Lexicon& any_lexicon);

}  // namespace wordhall::protocol
