#include "protocol/host/requests/lessons.hpp"

#include "engine/formats/preset.hpp"
#include "protocol/host/requests/finished_game.hpp"
#include "protocol/host/store/card_rows.hpp"

namespace wordhall::protocol {

Result<const Tutor*> tutor_of(const HallState& hall) {
  if (hall.settings.tutor) return hall.settings.tutor.get();
  return fail("not-allowed", "this host is not for study");
}

Result<Lesson> usual_lesson(const HallState& hall, std::string record) {
  const Rules& rules = hall.settings.rules;
  return Lesson{.rules = rules.game == GameKind::kCrossword
                             ? hall.usual_rules
                             : Preset(WH_TRY(builtin_rules(kDefaultPreset, rules.tiles))),
                .lexicon = hall.lexicon,
                .record = std::move(record)};
}

Result<Lesson> stored_lesson(Database& database, int game, const std::string& reader,
                             const std::shared_ptr<const Lexicon>& usual) {
  const FinishedGame finished = WH_TRY(finished_game(database, game, reader));
  const TableInfo& table = finished.stored.setup.table.info;
  std::optional<std::string> record = finished.stored.game->game().gcg();
  if (!record) return fail("not-gcg", "only a crossword game opens on the analysis board");
  return Lesson{
      .rules = table.rules,
      .lexicon = WH_TRY(StoredDictionaries(usual).find(database, table.dictionary.fingerprint)),
      .record = std::move(*record)};
}

std::vector<Tutor::OwnGame> own_games(Database& database, const std::string& nick,
                                      const std::shared_ptr<const Lexicon>& lexicon, int most) {
  std::vector<Tutor::OwnGame> games;
  for (const auto& [id, summary] : load_summaries(database, nick, nick, INT_MAX, most)) {
    const Result<FinishedGame> finished = finished_game(database, id, nick);
    if (!finished) continue;
    const RunningGame& game = *finished->stored.game;
    const Preset& rules = finished->stored.setup.table.info.rules;
    const std::optional<std::string> record = game.game().gcg();
    const std::optional<Seat> seat = game.seat_of(nick);
    const auto language = [](const TileSet& tiles) { return CardboxName::of("", tiles).language; };
    if (record && seat && rules->alphabet().same_letters(lexicon->alphabet()) &&
        language(rules->tiles) == language(lexicon->tiles()))
      games.push_back(
          {.lesson = {.rules = rules, .lexicon = lexicon, .record = *record}, .seat = *seat});
  }
  return games;
}

Result<> check_name_is_claimed(const User& user) {
  if (!user.is_guest()) return {};
  return fail("not-allowed",
              "claim your name with a secret first, so that this can be kept for you");
}

}  // namespace wordhall::protocol
