#include "engine/formats/preset.hpp"
#include "protocol/host/floor.hpp"
#include "protocol/store/archive.hpp"

// What the floor hands to the store as a game goes on.
namespace wordhall::protocol {

// One job, and so one transaction, holds a game's opening or its result together with the events.
void Floor::store_events(Entry& entry) {
  Table& table = *entry.table;
  table.advance(moment_.now, moment_.date);
  Sitting* sitting = table.sitting();
  if (sitting == nullptr) return;
  if (sitting->log().size() >= Limits::kEventsAGame)
    std::ignore = sitting->stop(EndReason::kOwner, moment_.now);
  const std::size_t stored = std::exchange(entry.events_stored, sitting->log().size());
  const bool has_new_guests =
      std::exchange(entry.guests_stored, table.guests().size()) != table.guests().size();
  entry.absences_stored.resize(table.players().size());
  const bool has_new_absences = entry.absences_stored != sitting->absences();
  if (stored == entry.events_stored && !has_new_guests &&
      (!has_new_absences || settings_.steward != nullptr))
    return;

  if (settings_.steward != nullptr) {
    settings_.steward->observe(*sitting, std::span(sitting->log()).subspan(stored));
    return;
  }
  const int id = table.settings().id;
  if (stored < entry.events_stored) table.note_activity(moment_.date);
  std::vector<Store::Job> steps;
  if (stored == 0)
    steps.emplace_back([game = to_stored(table)](Records& records) { records.add_game(game); });
  if (stored == 0 || has_new_guests) steps.push_back(readers_job(table));
  for (int seat = 0; seat < std::ssize(entry.absences_stored); ++seat) {
    const Absence absence = sitting->absences()[seat];
    if (std::exchange(entry.absences_stored[seat], absence) != absence)
      steps.emplace_back([=](Records& records) { records.save_absence(id, seat, absence); });
  }
  for (const Json& event : std::span(sitting->log()).subspan(stored)) {
    steps.emplace_back(
        [id, event, date = moment_.date](Records& records) { records.add_event(id, date, event); });
  }
  if (const std::optional<Outcome>& outcome = sitting->status().outcome;
      outcome && stored < entry.events_stored) {
    steps.push_back(conclude(table, *outcome));
  }
  store_.submit([all = std::move(steps)](Records& records) {
    for (const Store::Job& step : all) step(records);
  });
}

// Anyone may take a guest's name next, so only claimed names are stored.
Store::Job Floor::readers_job(const Table& table) {
  std::map<std::string, bool> played;
  for (const std::string& nick : table.guests()) played[nick] = false;
  for (const Player& player : table.players()) played[player.nick] = true;
  std::erase_if(played, [&](const auto& entry) {
    const User* user = users_.find(entry.first);
    return user == nullptr || user->is_guest();
  });
  return [played, id = table.settings().id](Records& records) {
    for (const auto& [nick, as_player] : played) records.add_reader(id, nick, as_player);
  };
}

bool Floor::is_rated(const Table& table) {
  const auto is_guest = [&](const Player& player) { return users_.at(player.nick).is_guest(); };
  return table.rules().table.rated && table.players().size() > 1 &&
         std::ranges::none_of(table.players(), is_guest);
}

// Updates the ratings, and returns the job that stores them with the result.
Store::Job Floor::conclude(Table& table, const Outcome& outcome) {
  Json summary = table.listing();
  summary.erase("phase");
  summary.update(outcome.to_json());
  const std::vector<Player>& players = table.players();
  if (const auto removed = table.sitting()->removed(); !removed.empty())
    summary["removed"] = removed;
  std::vector<StoredUser> rated;
  if (is_rated(table) && !outcome.winners.empty()) {
    summary["ratings"] = users_.rate(std::string(kGameKinds.name(table.rules().game)), outcome);
    table.announce_last({{"event", "rated"}, {"ratings", summary["ratings"]}});
    for (const Player& player : players)
      rated.push_back(static_cast<const StoredUser&>(users_.at(player.nick)));
  }
  return [summary, rated, id = table.settings().id, date = moment_.date](Records& records) {
    for (const StoredUser& user : rated) records.save_user(user);
    records.finish_game(id, date, summary);
  };
}

}  // namespace wordhall::protocol
