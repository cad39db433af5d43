#include "cli/hosting/saved_games.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/preset.hpp"
#include "protocol/store/archive.hpp"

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

}  // namespace

bool SavedGame::fits(const protocol::HallSettings& hall) const {
  return hall.match && match.seats == hall.match->seats &&
         std::ranges::is_permutation(match.bot_levels, hall.match->bot_levels) &&
         lexicon.fingerprint() == hall.lexicon.fingerprint() &&
         wordhall::to_json(rules) == wordhall::to_json(protocol::rules_in_force(hall.rules));
}

Json SavedGame::to_json() const {
  return {{"game", id},
          {"rules", rules.name},
          {"tiles", rules.tiles.name()},
          {"dictionary", lexicon.name()},
          {"players", listing.at("seated")},
          {"bots", match.bot_levels},
          {"friends", friends()},
          {"phase", listing.at("phase")},
          {"started", listing.at("started")},
          {"moves", listing.at("moves")}};
}

Result<std::vector<SavedGame>> saved_games(const protocol::Records& records,
                                           const protocol::HallSettings& hall) {
  const std::string patron = hall.match ? hall.match->patron : "";
  std::vector<SavedGame> games;
  try {
    for (const int id : records.unfinished_games()) {
      const auto table = protocol::restore_table(
          records, records.game(id).value_or(protocol::StoredGame()), hall.lexicon, 0);
      if (!table)
        throw std::runtime_error(fmt::format("stored game {}: {}", id, table.error().message));
      if (auto game = saved_game_at(**table, patron)) games.push_back(std::move(*game));
    }
  } catch (const std::exception& failure) {
    return fail("bad-store", "{}", records.explain(failure));
  }
  std::ranges::sort(games, std::greater(), &SavedGame::id);
  return games;
}

}  // namespace wordhall::cli
