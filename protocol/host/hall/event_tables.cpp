#include "protocol/host/hall/event_tables.hpp"

#include "engine/club/names.hpp"
#include "protocol/host/hall/house_bots.hpp"
#include "protocol/host/hall/seats.hpp"
#include "protocol/host/store/game_rows.hpp"

namespace wordhall::protocol {
namespace {

// Whether the event still has that game, and no result for it.
bool is_open(const club::Event& event, const EventTable& game) {
  const auto player = event.players.find(game.first);
  const club::Line* line =
      player == event.players.end() ? nullptr : player->second.line(game.round);
  return line != nullptr && line->opponent == game.second &&
         !event.is_finished(game.first, game.round);
}

std::vector<int> people_in(const EventTable& game) {
  return game.second == 0 ? std::vector{game.first} : std::vector{game.first, game.second};
}

// The online games that have no result and wait for no earlier one.
std::vector<EventTable> games_due(const club::Event& event) {
  std::vector<EventTable> games;
  for (const auto& [id, player] : event.players) {
    const int round = club::round_at_hand(event, id);
    if (round == 0 || event.is_finished(id, round)) continue;
    const club::Line& line = event.line(id, round);
    const int other = line.opponent;
    EventTable game{.round = round, .first = id, .second = other};
    if (other == 0 && event.is_online(id) && !event.settings.bye_bot.empty()) games.push_back(game);
    if (other < id || club::round_at_hand(event, other) != round) continue;
    if (line.starts == club::Starts::kSecond) std::swap(game.first, game.second);
    if (event.is_online(id) || event.is_online(other)) games.push_back(game);
  }
  return games;
}

// Brackets make a name that nobody can have, until the player says who they are.
std::vector<std::string> nicks_for(const club::Event& event, const EventTable& game) {
  std::vector<std::string> nicks;
  for (const int id : people_in(game)) {
    const std::string nick = club::nick_of(event.players.at(id));
    nicks.push_back(club::player_nicknamed(event, nick) == id ? nick : '(' + nick + ')');
  }
  return nicks;
}

bool were_the_players(const club::Event& event, const EventTable& game,
                      std::vector<std::string> seated) {
  const std::vector<std::string> nicks = nicks_for(event, game);
  seated.resize(nicks.size());
  return std::ranges::equal(nicks, seated, {}, text::comparison_key, text::comparison_key);
}

// The table is forgotten once the change has been made, or it might be opened a second time.
void settle(HallState& hall, HostedEvent& club, int table, const club::Change& change) {
  EventTable& game = club.tables.at(table);
  game.is_settled = true;
  change_event(
      hall,
      [game, change](club::Event& event) {
        return is_open(event, game) ? change(event) : fail("no-change", "");
      },
      [&club, table] { club.tables.erase(table); });
}

club::Said note_table(club::Event& event, const EventTable& game, int table) {
  for (const int id : people_in(game)) event.line(id, game.round).table = table;
  return fmt::format("Round {}: the game of {} {}.", game.round, event.name_of(game.first),
                     table == 0 ? "had no result, and is to be played again"
                                : fmt::format("begins at table {}", table));
}

// The winner of a game that was given up is put ahead, as a director would put them.
club::Said enter_outcome(club::Event& event, const EventTable& game, const Outcome& outcome) {
  if (outcome.winners.empty() || outcome.scores.size() != 2) return note_table(event, game, 0);
  std::array scores = {outcome.scores[0].second, outcome.scores[1].second};
  std::string note;
  if (!outcome.forfeited.empty()) {
    const int loser = outcome.forfeited.front() == outcome.scores[0].first ? 0 : 1;
    note = fmt::format(" {} {} at {} to {}.", outcome.scores[loser].first,
                       outcome.reason == EndReason::kTime ? "lost on time" : "gave up",
                       scores[loser], scores[1 - loser]);
    scores[1 - loser] = std::max(scores[1 - loser], scores[loser] + 1);
  }
  if (game.second != 0) {
    return WH_TRY(club::enter_result(event, {.players = {game.first, game.second},
                                             .scores = scores,
                                             .round = game.round,
                                             .is_sure = true})) +
           note;
  }
  const int spread = scores[0] - scores[1];
  WH_TRY(club::score_bye(event, game.first, game.round, spread,
                         spread == 0 ? std::optional(club::Outcome::kTie) : std::nullopt));
  return fmt::format("Round {}: {} {}, the bot {}.{}", game.round, event.name_of(game.first),
                     scores[0], scores[1], note);
}

int open_event_table(HallState& hall, HostedEvent& club, EventTable game) {
  const club::Event& event = club.event();
  const std::vector<std::string> nicks = nicks_for(event, game);
  Rules rules = *hall.usual_rules;
  if (event.settings.handicaps && game.second != 0) {
    rules.table.set_handicap(
        {.player = nicks[0], .points = event.handicap(game.first, game.second)});
    rules.table.set_handicap(
        {.player = nicks[1], .points = event.handicap(game.second, game.first)});
    rules.table.rated = rules.table.rated && !rules.table.is_uneven();
  }
  Table& table =
      open_table(hall, {.rules = Preset(std::move(rules))}, {.fixed_seats = 2, .reserved = nicks});
  game.no_show = hall.moment.now + from_seconds(60 * event.settings.no_show_minutes);
  club.tables[table.id()] = game;
  if (game.second != 0) return table.id();
  if (const Result<> seated = seat_bot(hall, table, text::lower(event.settings.bye_bot)); !seated) {
    hall.warn_once("no bot can stand in for a bye: " + seated.error().message);
    table.cancel();
    settle(hall, club, table.id(), [game](club::Event& changed) {
      return club::score_bye(changed, game.first, game.round, changed.settings.bye_spread,
                             club::Outcome::kWin);
    });
  }
  return table.id();
}

void forfeit_no_shows(HallState& hall, HostedEvent& club, Table& table) {
  const EventTable game = club.tables.at(table.id());
  const Seating& seating = table.seating();
  std::vector<int> absent = people_in(game);
  for (const Player& player : seating.players) {
    const bool is_ready =
        seating.agreed.contains(player.nick) && !seating.absent.contains(player.nick);
    if (is_ready && player.level.empty())
      std::erase(absent, seating.reserved_place(player.nick) == 0 ? game.first : game.second);
  }
  table.cancel();
  settle(hall, club, table.id(), [game, absent](club::Event& event) -> club::Said {
    std::string said = "Time is up.";
    for (const int id : absent) said += ' ' + WH_TRY(club::forfeit(event, id, game.round));
    return said;
  });
}

void invite_those_here(HallState& hall, HostedEvent& club, int id) {
  EventTable& game = club.tables.at(id);
  for (const std::string& nick : hall.tables.at(id).seating().reserved) {
    const User* user = hall.users.find_online(nick).value_or(nullptr);
    if (user == nullptr) game.invited.erase(nick);
    if (user == nullptr || !game.invited.insert(nick).second) continue;
    const auto seconds = static_cast<int>((game.no_show - hall.moment.now) / 1000);
    send_invitation(hall, hall.tables.change(id), {.name = "director"}, *user, seconds);
  }
}

void tend_waiting_table(HallState& hall, HostedEvent& club, int id, bool is_due) {
  const EventTable& game = club.tables.at(id);
  const Table* table = hall.tables.find(id);
  const bool is_wanted =
      table != nullptr && is_due && nicks_for(club.event(), game) == table->seating().reserved;
  if (!is_wanted) {
    if (table != nullptr) hall.tables.change(id).cancel();
    club.tables.erase(id);
  } else if (game.no_show <= hall.moment.now) {
    forfeit_no_shows(hall, club, hall.tables.change(id));
  } else {
    invite_those_here(hall, club, id);
  }
}

}  // namespace

void restore_event_tables(HallState& hall, HostedEvent& club, Database& database) {
  const club::Event& event = club.event();
  for (EventTable game : games_due(event)) {
    const int id = event.line(game.first, game.round).table;
    if (id == 0) continue;
    game.has_begun = true;
    club.tables[id] = game;
    const Table* table = hall.tables.find(id);
    if (table != nullptr && were_the_players(event, game, table->listing().seated)) continue;
    // It may have ended just before the host stopped.
    const auto summary =
        decode_stored<GameSummary>(load_game(database, id).value_or(GameRows()).summary);
    const bool is_ours = summary && were_the_players(event, game, summary->table.seated);
    settle(hall, club, id,
           [game, outcome = is_ours ? summary->outcome : Outcome()](club::Event& changed) {
             return enter_outcome(changed, game, outcome);
           });
  }
}

void arrange_event_tables(HallState& hall, HostedEvent& club) {
  const club::Event& event = club.event();
  const std::vector<EventTable> due = games_due(event);
  std::map<int, const EventTable*> due_by_starter;
  for (const EventTable& game : due) due_by_starter[game.first] = &game;
  const auto is_due = [&](const EventTable& game) {
    const auto found = due_by_starter.find(game.first);
    return found != due_by_starter.end() && found->second->round == game.round &&
           found->second->second == game.second;
  };
  for (const auto& [id, game] : std::map(club.tables)) {
    if (!game.has_begun && !game.is_settled) tend_waiting_table(hall, club, id, is_due(game));
  }
  for (const auto& [id, game] : club.tables) {
    if (is_due(game)) due_by_starter.erase(game.first);
  }
  for (const auto& [first, game] : due_by_starter) {
    if (event.line(first, game->round).table == 0)
      invite_those_here(hall, club, open_event_table(hall, club, *game));
  }
}

void note_event_table(HallState& hall, const Table& table) {
  if (!hall.club || table.game() == nullptr || !hall.club->tables.contains(table.id())) return;
  EventTable& game = hall.club->tables.at(table.id());
  if (!std::exchange(game.has_begun, true)) {
    change_event(hall, [game, id = table.id()](club::Event& event) {
      return is_open(event, game) ? note_table(event, game, id) : fail("no-change", "");
    });
  }
  if (!table.game()->has_ended() || game.is_settled) return;
  settle(hall, *hall.club, table.id(),
         [game, outcome = table.game()->outcome()](club::Event& event) {
           return enter_outcome(event, game, outcome);
         });
}

}  // namespace wordhall::protocol
