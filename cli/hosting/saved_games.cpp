#include "cli/hosting/saved_games.hpp"

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/preset.hpp"
#include "platform/editions.hpp"
#include "protocol/host/store/stored_game.hpp"

namespace wordhall::cli {
namespace {

std::optional<SavedGame> saved_game_at(const protocol::Table& table, const std::string& patron) {
  SavedGame game{.id = table.settings().id,
                 .listing = table.listing(),
                 .rules = table.rules(),
                 .lexicon = table.lexicon(),
                 .match = {.seats = static_cast<int>(table.players().size()), .patron = patron}};
  bool plays = false;
  for (const protocol::Player& player : table.players()) {
    if (!player.level.empty()) game.match.bot_levels.push_back(player.level);
    if (text::comparison_key(player.nick) == text::comparison_key(patron))
      plays = table.seats_player(player.nick);
  }
  return plays ? std::optional(std::move(game)) : std::nullopt;
}

// Equal for rules that would give these players the same game, however the ratings stand.
Json terms_of(Rules rules, const std::vector<std::string>& nicks) {
  std::vector<Handicap> handicaps;
  for (const std::string& nick : nicks) {
    Handicap& handicap = handicaps.emplace_back(rules.table.handicap_of(nick));
    if (rules.table.rating_handicaps) handicap.points = 0;
  }
  rules.table.handicaps = std::move(handicaps);
  return to_json(rules);
}

}  // namespace

bool SavedGame::fits(const protocol::HallSettings& hall) const {
  return hall.match && match.seats == hall.match->seats &&
         std::ranges::is_permutation(match.bot_levels, hall.match->bot_levels) &&
         lasting_fingerprint(lexicon) == lasting_fingerprint(hall.lexicon) &&
         terms_of(rules, listing.seated) ==
             terms_of(*protocol::rules_in_force(protocol::Preset(hall.rules)), listing.seated);
}

std::string SavedGame::variant() const {
  std::string words = rules.name + ", " + lexicon.name();
  if (rules.tiles.name() != "english") words += ", " + rules.tiles.name();
  const Json own = wordhall::to_json(rules);
  const Json usual = wordhall::to_json(builtin_rules(rules.name, rules.tiles).value_or(rules));
  for (const auto& [key, value] : own.items()) {
    if (value.is_primitive() &&
        value != usual.value(key, value.is_boolean() ? Json(false) : Json(0)))
      words +=
          fmt::format(", {}={}", key, value.is_string() ? value.get<std::string>() : value.dump());
  }
  return text::printable(words);
}

Json SavedGame::to_json() const {
  return {{"game", id},
          {"rules", rules.name},
          {"tiles", rules.tiles.name()},
          {"dictionary", lexicon.name()},
          {"players", listing.seated},
          {"bots", match.bot_levels},
          {"friends", friends()},
          {"phase", protocol::kPhases.name(listing.phase.value_or(protocol::Phase::kRunning))},
          {"started", listing.started.value_or(0)},
          {"moves", listing.moves.value_or(0)}};
}

Result<std::vector<SavedGame>> saved_games(protocol::Database& database,
                                           const protocol::HallSettings& hall) {
  const std::string patron = hall.match ? hall.match->patron : "";
  std::vector<SavedGame> games;
  try {
    protocol::StoredDictionaries dictionaries(std::make_shared<const Lexicon>(hall.lexicon));
    for (const int id : protocol::unfinished_games(database)) {
      const auto restored = protocol::restore_table(database, id, dictionaries, 0);
      if (!restored) {
        hall.warn(restored.error().message + "; it is set aside, and its rows are kept");
      } else if (auto game = saved_game_at(*restored->table, patron)) {
        games.push_back(std::move(*game));
      }
    }
  } catch (const std::exception& failure) {
    return fail("bad-store", "{}", database.explain(failure));
  }
  std::ranges::sort(games, std::greater(), &SavedGame::id);
  return games;
}

}  // namespace wordhall::cli
