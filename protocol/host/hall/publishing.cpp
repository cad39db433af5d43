#include "protocol/host/hall/publishing.hpp"

#include "protocol/host/hall/event_tables.hpp"
#include "protocol/host/hall/match.hpp"
#include "protocol/host/hall/recording.hpp"

namespace wordhall::protocol {
namespace {

// Each once, in order.
std::vector<std::string> people_concerned(const Table& table) {
  std::vector<std::string> nicks;
  for (const Audience::Follower& follower : table.audience().followers())
    nicks.push_back(follower.nick);
  for (const Player& player : table.players()) nicks.push_back(player.nick);
  for (const auto& [nick, lapses] : table.seating().invitees) nicks.push_back(nick);
  std::erase(nicks, "");  // The host's display.
  std::ranges::sort(nicks);
  nicks.erase(std::ranges::unique(nicks).begin(), nicks.end());
  return nicks;
}

void link_users(Users& users, Tables::Entry& entry, std::vector<std::string> concerned) {
  if (concerned == entry.linked) return;
  const int id = entry.table->id();
  for (const std::string& nick : concerned) users.at(nick).tables.insert(id);
  for (const std::string& nick : entry.linked) {
    if (std::ranges::binary_search(concerned, nick)) continue;
    User& user = users.at(nick);
    user.tables.erase(id);
    users.forget_if_gone(user);
  }
  entry.linked = std::move(concerned);
}

void publish_table(HallState& hall, Tables::Entry& entry) {
  Table& table = *entry.table;
  const int id = table.id();
  record_table(hall, entry);
  const bool has_ended = table.game() != nullptr && table.game()->has_ended();
  const bool closes = has_ended || (table.is_deserted() && id != hall.match.table);
  note_event_table(hall, table);
  if (closes) table.announce_last(notice::TableClosed{.table = id});
  table.publish(hall.moment.now, [&](Connection& connection, const Line& line) {
    hall.outbox.send(connection, line);
  });

  link_users(hall.users, entry, closes ? std::vector<std::string>() : people_concerned(table));
  if (!closes) {
    hall.tables.schedule(entry);
    return;
  }
  if (has_ended) report_game(hall, table);
  if (id == hall.match.table) end_match_game(hall, table);
  hall.tables.remove(id);
}

}  // namespace

void record_changes(HallState& hall) {
  for (const int id : hall.tables.changed()) record_table(hall, hall.tables.entry(id));
}

void publish_changes(HallState& hall) {
  hall.outbox.send_mail();
  while (Tables::Entry* entry = hall.tables.take_changed()) publish_table(hall, *entry);
}

void report_game(HallState& hall, const Table& table) {
  const RunningGame& game = *table.game();
  if (!hall.settings.on_game_over) return;
  hall.outbox.then([&tell = hall.settings.on_game_over, id = table.id(), gcg = game.game().gcg(),
                    outcome = game.has_ended() ? std::optional(game.outcome()) : std::nullopt] {
    tell(id, outcome, gcg);
  });
}

}  // namespace wordhall::protocol
