#include "protocol/host/requests.hpp"

#include <climits>

#include "engine/base/text.hpp"

namespace wordhall::protocol {

std::string_view status_of(const Floor& floor, const User& user) {
  const auto anywhere = [&](auto holds) {
    return std::ranges::any_of(user.tables, [&](int id) { return holds(*floor.find_table(id)); });
  };
  // A slow game leaves its players free for others.
  const auto plays = [&](const Table& table) {
    return table.sitting() != nullptr && table.seats_player(user.nick) &&
           table.is_followed_by(user.nick) && !table.rules().table.slow;
  };
  if (anywhere(plays)) return "playing";
  if (!user.open_for_games) return "closed";
  if (anywhere([&](const Table& table) { return table.gathering().invitees.contains(user.nick); }))
    return "invited";
  if (anywhere([&](const Table& table) {
        return table.is_followed_by(user.nick) && !table.seats_player(user.nick);
      }))
    return "watching";
  return "idle";
}

Json listing_of(const Floor& floor, const User& user) {
  Json entry = user.profile();
  entry["status"] = user.link != nullptr ? status_of(floor, user) : "offline";
  return entry;
}

Json listing_for(const Table& table, const std::string& nick) {
  Json entry = table.listing();
  const auto seat = table.sitting() != nullptr ? table.sitting()->seat_of(nick) : std::nullopt;
  if (seat) entry["your_turn"] = table.sitting()->awaits(*seat);
  return entry;
}

Result<Table*> Request::table() const {
  const int usual = floor.find_table(user.current_table) != nullptr
                        ? user.current_table
                        : floor.match_table().value_or(0);
  const int id = WH_TRY(json::integer(fields, "table", 1, INT_MAX, usual));
  const Table* found = floor.find_table(id);
  if (found != nullptr && found->admits(user.nick)) return &floor.change(id);
  if (id == 0) return fail("no-such-table", "you are at no table");
  return fail("no-such-table", "table {} is over, private or does not exist", id);
}

Result<User*> Request::online_user(const std::string& nick) const {
  User* found = floor.users().find(nick);
  if (found != nullptr && found->link != nullptr) return found;
  return fail("no-such-user", "nobody called {} is online", text::quote(nick));
}

Result<Table*> Request::own_table() const {
  Table* found = WH_TRY(table());
  if (found->settings().owner != user.nick)
    return fail("not-owner", "only the table's owner may do that");
  return found;
}

Handlers stewarded(Handlers all) {
  for (auto& [type, handler] : all) {
    // Programs that were written for a match ask for their seat, which they get anyway.
    if (type == "sit") handler = all.at("ping");
    constexpr std::array<std::string_view, 9> kAllowed = {
        "sit", "ping", "move", "lay", "vote", "resign", "chat", "users", "tables"};
    if (std::ranges::count(kAllowed, type) > 0) continue;
    handler = [](const Request&) -> Result<Json> {
      return fail("not-allowed",
                  "in a tournament the host arranges every game, and each is played out");
    };
  }
  return all;
}

}  // namespace wordhall::protocol
