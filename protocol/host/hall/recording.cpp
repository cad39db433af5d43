#include "protocol/host/hall/recording.hpp"

#include "protocol/host/hall/match.hpp"
#include "protocol/host/store/stored_game.hpp"

namespace wordhall::protocol {
namespace {

using Jobs = std::vector<StoreWriter::Job>;

// Anyone may take a guest's name next, so only claimed names are stored.
void add_readers(HallState& hall, const Table& table, Jobs& jobs) {
  std::map<std::string, bool> played;
  for (const std::string& nick : table.guests()) played[nick] = false;
  for (const Player& player : table.players()) played[player.nick] = true;
  std::erase_if(played, [&](const auto& entry) {
    const User* user = hall.users.find(entry.first);
    return user == nullptr || user->is_guest();
  });
  jobs.emplace_back([played, id = table.id()](Database& database) {
    for (const auto& [nick, as_player] : played) add_reader(database, id, nick, as_player);
  });
}

void add_absences(const Table& table, Tables::Saved& saved, Jobs& jobs) {
  for (int seat = 0; const Attendance& attendance : table.game()->attendance()) {
    const Absence absence = attendance.absence;
    if (std::exchange(saved.absences[seat], absence) != absence) {
      jobs.emplace_back([absence, seat, id = table.id()](Database& database) {
        save_absence(database, id, seat, absence);
      });
    }
    ++seat;
  }
}

void add_result(HallState& hall, Table& table, Jobs& jobs) {
  GameSummary summary{.table = table.listing(), .outcome = table.game()->outcome()};
  summary.table.phase.reset();
  if (is_rated(hall, table) && !summary.outcome.winners.empty()) {
    const GameKind game = table.rules().game;
    summary.ratings = hall.ratings.rate(game, summary.outcome);
    table.announce_last(notice::Rated{.table = table.id(), .ratings = *summary.ratings});
    for (const Player& player : table.players()) {
      jobs.emplace_back([game, nick = player.nick,
                         rating = hall.users.at(player.nick).ratings.at(game)](Database& database) {
        save_rating(database, nick, game, rating);
      });
    }
  }
  jobs.emplace_back([summary, date = hall.moment.date](Database& database) {
    finish_game(database, date, summary);
  });
  if (table.id() == hall.match.table) jobs.push_back(match_progress_job(hall));
}

}  // namespace

bool is_rated(HallState& hall, const Table& table) {
  const auto is_guest = [&](const Player& player) { return hall.users.at(player.nick).is_guest(); };
  return table.rules().table.rated && table.players().size() > 1 &&
         std::ranges::none_of(table.players(), is_guest);
}

void record_table(HallState& hall, Tables::Entry& entry) {
  Table& table = *entry.table;
  const auto [now, date] = hall.moment;
  table.advance(now, date);
  RunningGame* game = table.game();
  if (game == nullptr) return;
  if (game->log().size() >= Limits::kEventsAGame) std::ignore = game->stop(EndReason::kOwner, now);

  const std::size_t saved_events = std::exchange(entry.saved.events, game->log().size());
  const std::span<const TableEvent> fresh = std::span(game->log()).subspan(saved_events);
  if (hall.settings.organiser != nullptr) {
    if (!fresh.empty()) hall.settings.organiser->observe(*game, fresh);
    return;
  }

  Jobs jobs;
  if (saved_events == 0)
    jobs.emplace_back([setup = setup_of(table)](Database& database) { add_game(database, setup); });
  if (std::exchange(entry.saved.guests, table.guests().size()) != table.guests().size() ||
      saved_events == 0)
    add_readers(hall, table, jobs);
  add_absences(table, entry.saved, jobs);
  if (!fresh.empty()) {
    table.note_activity(date);
    jobs.emplace_back([events = std::vector(fresh.begin(), fresh.end()), id = table.id(),
                       today = date](Database& database) {
      for (const TableEvent& event : events) add_event(database, id, today, event);
    });
    if (game->has_ended()) add_result(hall, table, jobs);
  }
  if (jobs.empty()) return;
  // One job, and so one transaction, holds a game's opening or its result together with the events.
  hall.store.submit([all = std::move(jobs)](Database& database) {
    for (const StoreWriter::Job& job : all) job(database);
  });
}

}  // namespace wordhall::protocol
