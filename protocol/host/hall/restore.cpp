#include "protocol/host/hall/restore.hpp"

#include "protocol/host/hall/house_bots.hpp"
#include "protocol/host/hall/match.hpp"
#include "protocol/host/store/stored_game.hpp"

namespace wordhall::protocol {
namespace {

void add_restored(HallState& hall, RestoredTable restored) {
  Tables::Saved saved{.events = restored.events_stored, .guests = restored.table->guests().size()};
  std::ranges::transform(restored.table->game()->attendance(), saved.absences.begin(),
                         &Attendance::absence);
  Table& table = hall.tables.add(std::move(restored.table), saved);
  for (const Player& player : table.players()) {
    User* user = hall.users.find(player.nick);
    if (user == nullptr) user = &hall.users.add({.nick = player.nick});  // A guest.
    if (!player.level.empty()) start_bot(hall, *user);
  }
  rejoin_match(hall, table, restored.as_it_began);
}

}  // namespace

void restore_hall(HallState& hall, Database& database) {
  const HallSettings& settings = hall.settings;
  if (settings.durable) database.write([&] { save_dictionary(database, settings.lexicon); });

  // All is read before any bot is started, in case the store turns out to be unusable.
  std::vector<RestoredTable> tables;
  StoredDictionaries dictionaries(hall.lexicon);
  for (const int id : unfinished_games(database)) {
    if (settings.games_to_restore && !settings.games_to_restore->contains(id)) continue;
    Result<RestoredTable> restored = restore_table(database, id, dictionaries, hall.moment.now);
    if (restored) {
      tables.push_back(std::move(*restored));
    } else {
      hall.damaged_games.insert(id);
      hall.report_damage(restored.error());
    }
  }
  std::ranges::sort(tables, std::greater(), [](const auto& each) { return each.table->id(); });
  for (RestoredTable& table : tables) add_restored(hall, std::move(table));
  begin_match(hall, database);
  open_event(hall, database);
}

}  // namespace wordhall::protocol
