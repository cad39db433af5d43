#include "protocol/host/requests/caller.hpp"

namespace wordhall::protocol {

Result<const Table*> Caller::find_table(std::optional<int> named) const {
  const int usual = hall.tables.find(client.current_table) != nullptr
                        ? client.current_table
                        : hall.match.table.value_or(0);
  const int id = named.value_or(usual);
  const Table* found = hall.tables.find(id);
  if (found != nullptr && found->admits(user.nick)) return found;
  if (hall.damaged_games.contains(id)) return fail("damaged-game", "stored game {} is damaged", id);
  if (id == 0) return fail("no-such-table", "you are at no table");
  return fail("no-such-table", "table {} is over, private or does not exist", id);
}

Result<Table*> Caller::table(std::optional<int> named) const {
  return &hall.tables.change(WH_TRY(find_table(named))->id());
}

Result<Table*> Caller::own_table(std::optional<int> named) const {
  Table* found = WH_TRY(table(named));
  if (found->settings().owner != user.nick)
    return fail("not-owner", "only the table's owner may do that");
  return found;
}

Result<const HostedEvent*> Caller::club() const {
  if (hall.club) return &*hall.club;
  return fail("no-event", "this hall has no event; its host would be started with --event");
}

Result<Seat> Caller::seat_at(const Table& table) const {
  if (const std::optional<Seat> seat = table.seat_of(user.nick)) return *seat;
  if (table.seats_player(user.nick)) return fail("not-started", "the game has not started");
  return fail("not-seated", "you have no seat at this table");
}

}  // namespace wordhall::protocol
