#include "protocol/store/archive.hpp"

#include "engine/formats/preset.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

Result<Fixture> fixture_of(const StoredGame& game, const Lexicon& lexicon) {
  const Json* table = WH_TRY(json::child(game.setup, "table"));
  const Json* rules = WH_TRY(json::child(*table, "rules"));
  Fixture fixture{.rules = rules_in_force(WH_TRY(rules_from_json(*rules, TileSet()))),
                  .lexicon = lexicon};
  fixture.dictionary_name =
      WH_TRY(json::string(*WH_TRY(json::child(*table, "dictionary")), "name"));
  const Json* players = WH_TRY(json::array(game.setup, "players"));
  for (const Json& stored : *players) {
    Player& player = fixture.players.emplace_back();
    player.nick = WH_TRY(json::string(stored, "nick"));
    player.bot = WH_TRY(json::boolean(stored, "bot"));
    player.level = WH_TRY(json::string(stored, "level"));
  }
  WH_TRY(check_player_count(fixture.rules, static_cast<int>(fixture.players.size())));
  const auto shuffle = Secret::from_hex(WH_TRY(json::string(game.setup, "shuffle")));
  if (!shuffle) return fail("bad-store", "its shuffle is damaged");
  fixture.shuffle = *shuffle;
  return fixture;
}

Result<DictionaryInfo> dictionary_of(const StoredGame& game) {
  const Json* table = WH_TRY(json::child(game.setup, "table"));
  return DictionaryInfo::from_json(*WH_TRY(json::child(*table, "dictionary")));
}

StoredGame to_stored(const Table& table) {
  StoredGame game{.id = table.settings().id,
                  .started = table.settings().started,
                  .is_private = table.settings().is_private};
  game.setup = {{"table", table.description()},
                {"shuffle", hex(table.sitting()->fixture().shuffle.bytes)}};
  for (const Player& player : table.players()) {
    game.setup["players"].push_back(
        {{"nick", player.nick}, {"bot", player.bot}, {"level", player.level}});
  }
  return game;
}

Result<std::unique_ptr<Table>> restore_table(const Records& records, StoredGame game,
                                             const Lexicon& usual, Millis now) {
  Fixture fixture = WH_TRY(fixture_of(game, usual));
  const Json& table = game.setup.at("table");
  const DictionaryInfo dictionary = WH_TRY(dictionary_of(game));
  if (dictionary.fingerprint != usual.fingerprint()) {
    fixture.lexicon = WH_TRY(Lexicon::open(Blob(records.dictionary(dictionary.fingerprint))));
  }
  const Table::Settings settings{.id = game.id,
                                 .owner = WH_TRY(json::string(table, "owner")),
                                 .is_private = game.is_private,
                                 .share_dictionary = dictionary.shared,
                                 .started = game.started,
                                 .last_active = game.last_active};
  auto sitting = WH_TRY(Sitting::restore(std::move(fixture), std::move(game.events), now));
  sitting->recall(records.absences(settings.id));
  auto restored = std::make_unique<Table>(settings, std::move(sitting), now);
  for (const std::string& nick : records.readers(settings.id)) restored->admit(nick);
  return restored;
}

Result<StoredGame> finished_game(const Records& records, int id, const std::string& reader) {
  std::optional<StoredGame> game = records.game(id);
  if (!game || (game->is_private && !records.readers(id).contains(reader))) {
    return fail("no-such-game", "there is no stored game {} that you may see", id);
  }
  if (!game->finished) return fail("not-finished", "game {} opens when it ends", id);
  return std::move(*game);
}

Json replay_of(const StoredGame& game, int after) {
  constexpr std::size_t kPage = 500;
  Json events = Json::array();
  for (std::size_t i = after; i < game.events.size() && events.size() < kPage; ++i) {
    events.push_back(seen_from({}, game.events[i], true));
    events.back()["table"] = game.id;
  }
  return {{"setup", game.setup.at("table")}, {"events", events}, {"latest", game.events.size()}};
}

Result<std::string> gcg_of(const StoredGame& game, const Lexicon& any_lexicon) {
  // Replaying checks no words, so the game's own dictionary need not be loaded.
  Fixture fixture = WH_TRY(fixture_of(game, any_lexicon));
  auto record = WH_TRY(Sitting::restore(std::move(fixture), game.events, 0))->game().record();
  if (!record)
    return fail("not-gcg", "only a crossword game has draws and a GCG record; use replay");
  return std::move(*record);
}

}  // namespace wordhall::protocol
