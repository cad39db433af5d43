#include "protocol/host/store/stored_game.hpp"

#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {
namespace {

Result<StoredSetup> read_setup(const GameRows& rows) {
  return located("its settings", decode_stored<StoredSetup>(rows.setup));
}

Result<StoredGame> replay_rows(const GameRows& rows, std::shared_ptr<const Lexicon> lexicon) {
  StoredGame stored{.setup = WH_TRY(read_setup(rows))};
  const TableInfo& table = stored.setup.table.info;
  WH_TRY(check_player_count(*table.rules, static_cast<int>(stored.setup.players.size())));
  const std::optional<Secret> shuffle = Secret::from_hex(stored.setup.shuffle);
  if (!shuffle) return fail("", "its shuffle cannot be read");

  std::vector<TableEvent> events;
  events.reserve(rows.events.size());
  for (const std::string& row : rows.events) {
    Result<TableEvent> event = decode_stored<TableEvent>(row);
    if (!event) return fail("", "event {}: {}", events.size() + 1, event.error().message);
    events.push_back(std::move(*event));
  }
  GameSetup setup{.rules = rules_in_force(table.rules).rules(),
                  .lexicon = std::move(lexicon),
                  .dictionary_name = table.dictionary.name,
                  .players = stored.setup.players,
                  .shuffle = *shuffle};
  stored.game = WH_TRY(RunningGame::restore(rows.id, std::move(setup), std::move(events)));
  if (rows.finished != stored.game->has_ended())
    return fail("", "its {} is missing", rows.finished ? "last event" : "result");
  if (rows.finished) WH_TRY(located("its result", decode_stored<GameSummary>(rows.summary)));
  return stored;
}

}  // namespace

StoredSetup setup_of(const Table& table) {
  return {.table = {.info = table.description()},
          .shuffle = hex(table.game()->setup().shuffle.bytes),
          .players = table.players()};
}

tl::unexpected<Error> damaged_game(int id, const Error& why) {
  return fail("damaged-game", "stored game {} is damaged ({})", id, why.message);
}

Result<StoredGame> replay_stored(const GameRows& rows, std::shared_ptr<const Lexicon> lexicon) {
  Result<StoredGame> stored = replay_rows(rows, std::move(lexicon));
  if (!stored) return damaged_game(rows.id, stored.error());
  return stored;
}

Result<std::shared_ptr<const Lexicon>> StoredDictionaries::find(Database& database,
                                                                const std::string& fingerprint) {
  std::shared_ptr<const Lexicon>& lexicon = by_fingerprint_[fingerprint];
  if (!lexicon) {
    lexicon = std::make_shared<const Lexicon>(WH_TRY(
        located("its dictionary", Lexicon::open(Blob(load_dictionary(database, fingerprint))))));
  }
  return lexicon;
}

Result<RestoredTable> restore_table(Database& database, int id, StoredDictionaries& dictionaries,
                                    Millis now) {
  const GameRows rows = load_game(database, id).value_or(GameRows{.id = id});
  const auto lexicon = read_setup(rows).and_then([&](const StoredSetup& setup) {
    return dictionaries.find(database, setup.table.info.dictionary.fingerprint);
  });
  if (!lexicon) return damaged_game(id, lexicon.error());
  StoredGame stored = WH_TRY(replay_stored(rows, *lexicon));
  stored.game->resume(load_absences(database, id), now);

  const TableInfo& info = stored.setup.table.info;
  Table::Settings settings{.id = id,
                           .rules = rules_in_force(info.rules),
                           .lexicon = *lexicon,
                           .owner = info.listing.owner,
                           .is_private = rows.is_private,
                           .share_dictionary = info.dictionary.shared,
                           .started = rows.started,
                           .last_active = rows.last_active};
  auto table = std::make_unique<Table>(std::move(settings), std::move(stored.game), now);
  for (const std::string& nick : rows.readers) table->admit(nick);
  return RestoredTable{
      .table = std::move(table), .events_stored = rows.events.size(), .as_it_began = info};
}

}  // namespace wordhall::protocol
