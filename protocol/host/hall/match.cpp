#include "protocol/host/hall/match.hpp"

#include <fmt/ranges.h>

#include "protocol/host/hall/house_bots.hpp"
#include "protocol/host/hall/seats.hpp"
#include "protocol/host/store/game_rows.hpp"

namespace wordhall::protocol {
namespace {

// No player can have this name.
constexpr const char* kDisplayName = "";

// A host that is started with other flags holds another match.
std::string kind_of_match(const std::string& rules, HallSettings::Match match) {
  std::ranges::sort(match.bot_levels);
  return fmt::format("{} games of {} for {}, with bots [{}]", match.games.value_or(0), rules,
                     match.seats, fmt::join(match.bot_levels, " "));
}

std::string kind_of_match(const HallState& hall) {
  return kind_of_match(hall.usual_rules->name, hall.settings.match.value_or(HallSettings::Match()));
}

void open_match_table(HallState& hall, const std::vector<Audience::Follower>& spectators) {
  const HallSettings::Match match = hall.settings.match.value_or(HallSettings::Match());
  const int number = hall.match.games_played + 1;
  // A seed repeats a match whatever else the store holds.
  Table& table =
      open_table(hall,
                 {.rules = hall.usual_rules,
                  .match_number = number,
                  .match_games = match.games,
                  .patron = match.patron},
                 {.fixed_seats = match.seats}, hall.settings.secret.derive("table", number));
  hall.match.table = table.id();
  for (const Audience::Follower& spectator : spectators)
    table.follow(spectator, Table::Arrival::kQuiet);
  for (const std::string& level : match.bot_levels) std::ignore = seat_bot(hall, table, level);
}

}  // namespace

void rejoin_match(HallState& hall, Table& table, const TableInfo& began) {
  if (hall.settings.match && hall.settings.match->resumed_game == table.id()) {
    table.join_match(1, hall.settings.match->games);
    hall.match = {.table = table.id()};
  }
  // A match that is held for somebody lasts only as long as their visit.
  if (!hall.settings.match || !hall.settings.match->patron.empty() || !began.number ||
      hall.match.table)
    return;
  HallSettings::Match its_match{.seats = began.listing.seats, .games = began.games};
  for (const Player& player : table.players()) {
    if (!player.level.empty()) its_match.bot_levels.push_back(player.level);
  }
  // Its owner may have seated further bots.
  const std::vector<std::string>& wanted = hall.settings.match->bot_levels;
  const auto is_seated = [&](const std::string& level) {
    return std::ranges::count(its_match.bot_levels, level) >= std::ranges::count(wanted, level);
  };
  if (std::ranges::all_of(wanted, is_seated)) its_match.bot_levels = wanted;
  if (kind_of_match(began.listing.preset, its_match) != kind_of_match(hall)) return;
  table.join_match(*began.number, began.games);
  hall.match = {.table = table.id(), .games_played = *began.number - 1};
}

void begin_match(HallState& hall, Database& database) {
  if (!hall.settings.match) return;
  if (!hall.match.table) {
    const int played = load_match_progress(database, kind_of_match(hall));
    if (played < hall.settings.match->games.value_or(0)) hall.match.games_played = played;
    open_match_table(hall, {});
  }
  if (hall.settings.display != nullptr) {
    hall.tables.change(hall.match.table.value_or(0))
        .follow({.nick = kDisplayName, .connection = hall.settings.display},
                Table::Arrival::kQuiet);
  }
}

StoreWriter::Job match_progress_job(const HallState& hall) {
  return [kind = kind_of_match(hall), played = hall.match.games_played + 1](Database& database) {
    save_match_progress(database, kind, played);
  };
}

void end_match_game(HallState& hall, const Table& table) {
  std::vector<Audience::Follower> spectators = table.audience().followers();
  std::erase_if(spectators, [&](const Audience::Follower& follower) {
    return table.seat_of(follower.nick).has_value();
  });
  hall.match = {.games_played = hall.match.games_played + 1};
  if (!is_match_over(hall)) open_match_table(hall, spectators);
}

}  // namespace wordhall::protocol
