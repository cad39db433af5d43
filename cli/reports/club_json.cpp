#include "cli/reports/club_report.hpp"
#include "engine/club/standings.hpp"

namespace wordhall::cli {

Json pairings_as_json(const club::Event& event, int round, const Division& division) {
  const auto is_shown = [&](int id) {
    return !division || event.players.at(id).division == division;
  };
  const bool has_divisions = event.divisions().size() > 1;
  Json games = Json::array();
  for (const club::Game& game : event.games_in(round)) {
    if (!is_shown(game.first)) continue;
    Json entry = {{"board", game.board},
                  {"first", event.name_of(game.first)},
                  {"second", event.name_of(game.second)}};
    if (has_divisions) entry["division"] = event.players.at(game.first).division;
    if (event.settings.handicaps)
      entry["handicaps"] = {event.handicap(game.first, game.second),
                            event.handicap(game.second, game.first)};
    if (event.is_finished(game.first, round)) {
      entry["scores"] = {event.line(game.first, round).score.value_or(0),
                         event.line(game.second, round).score.value_or(0)};
      if (event.line(game.first, round).kind == club::Kind::kForfeit) entry["forfeit"] = true;
    }
    games.push_back(std::move(entry));
  }
  Json byes = Json::array();
  for (const int id : event.byes_in(round)) {
    if (is_shown(id)) byes.push_back(event.name_of(id));
  }
  return {{"round", round}, {"games", games}, {"byes", byes}};
}

Json standings_as_json(const club::Event& event, const std::string& division, int last_round) {
  Json rows = Json::array();
  for (const club::Tally& row : club::standings(event, division, last_round)) {
    rows.push_back({{"number", row.number},
                    {"name", event.name_of(row.id)},
                    {"wins", row.wins},
                    {"losses", row.losses},
                    {"ties", row.ties},
                    {"byes", row.byes},
                    {"spread", row.spread},
                    {"points", row.points()},
                    {"rank", row.rank}});
    if (event.settings.spread_cap != std::vector{0})
      rows.back()["uncapped_spread"] = row.uncapped_spread;
  }
  return {{"division", division}, {"standings", rows}};
}

Json season_as_json(std::span<const club::SeasonRow> rows) {
  Json table = Json::array();
  for (const auto& [rank, member, rating, change] : rows) {
    table.push_back({{"name", member.name},
                     {"nights", member.nights},
                     {"wins", member.wins},
                     {"losses", member.losses},
                     {"ties", member.ties},
                     {"spread", member.spread},
                     {"rank", rank},
                     {"rating", rating},
                     {"change", change}});
  }
  return {{"season", table}};
}

}  // namespace wordhall::cli
