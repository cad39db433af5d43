#include "protocol/host/orders.hpp"

#include "engine/base/text.hpp"
#include "protocol/host/requests.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {
namespace {

Json survey(const Floor& floor) {
  Json tables = Json::array();
  for (const Table* table : floor.tables()) tables.push_back(table->listing());
  Json users = Json::array();
  for (const auto& [key, user] : floor.roll()) users.push_back(listing_of(floor, *user));
  return {{"users", users}, {"tables", tables}};
}

Json every_user(Floor& floor) {
  std::map<std::string, Json> by_key;
  for (const auto& [key, user] : floor.users().all()) {
    Json& entry = by_key[key] = listing_of(floor, user);
    entry["address"] = user.origin;
    if (user.secret_hash == User::kReleased) entry["status"] = "released";
  }
  for (const auto& [key, ban] : floor.users().bans()) {
    Json& entry = by_key.try_emplace(key, User{{.nick = ban.nick}}.profile()).first->second;
    entry.update({{"status", "banned"}, {"address", ban.origin}});
  }
  Json users = Json::array();
  for (auto& [key, entry] : by_key) users.push_back(std::move(entry));
  return {{"users", users}};
}

Result<> remove_user(Floor& floor, const std::string& nick, std::string_view reason) {
  User* user = floor.users().find(nick);
  if (user == nullptr || (user->link == nullptr && user->tables.empty())) {
    return fail("no-such-user", "nobody called {} is here", text::quote(nick));
  }
  for (const int id : user->tables) {
    Table& table = floor.change(id);
    if (const auto seat =
            table.sitting() != nullptr ? table.sitting()->seat_of(user->nick) : std::nullopt) {
      std::ignore = table.sitting()->resign(*seat, floor.moment().now);
    }
    table.leave(user->nick, floor.moment().now);
  }
  // They hear how their games ended first. A guest who is offline is forgotten meanwhile.
  floor.settle();
  user = floor.users().find(nick);
  // The host's own bots stay for other tables.
  if (user != nullptr && user->link != nullptr && user->level.empty())
    floor.show_out(*user, reason);
  return {};
}

Result<User*> visitor_called(Floor& floor, const std::string& nick) {
  User* user = floor.users().find(nick);
  if (user == nullptr) return fail("no-such-user", "nobody is called {}", text::quote(nick));
  if (!user->level.empty()) return fail("not-allowed", "{} is the host's own bot", user->nick);
  return user;
}

Result<> ban_user(Floor& floor, const std::string& nick) {
  if (floor.users().bans().contains(text::comparison_key(nick))) return {};
  const User& user = *WH_TRY(visitor_called(floor, nick));
  const Ban ban{.nick = user.nick, .origin = user.origin};
  floor.users().ban(ban);
  floor.store().submit([ban](Records& records) { records.add_ban(ban); });
  std::ignore = remove_user(floor, ban.nick, "its operator has banned you");
  return {};
}

Result<> unban_user(Floor& floor, const std::string& nick) {
  const std::optional<Ban> ban = floor.users().lift_ban(nick);
  if (!ban) return fail("no-such-user", "nobody called {} is banned", text::quote(nick));
  floor.store().submit([name = ban->nick](Records& records) { records.remove_ban(name); });
  return {};
}

Result<> release_name(Floor& floor, const std::string& nick) {
  User& user = *WH_TRY(visitor_called(floor, nick));
  if (user.is_guest())
    return fail("not-allowed", "{} is a guest, whose name is free once they are removed",
                user.nick);
  user.secret_hash = User::kReleased;
  floor.save(user);
  if (user.link != nullptr) floor.show_out(user, "its operator has released your name");
  return {};
}

Result<> order_about_user(Floor& floor, const std::string& type, const std::string& nick) {
  if (type == "ban") return ban_user(floor, nick);
  if (type == "unban") return unban_user(floor, nick);
  if (type == "release") return release_name(floor, nick);
  return remove_user(floor, nick, "its operator has removed you");
}

Result<> order_at_table(Floor& floor, const std::string& type, const Json& order) {
  const int id = WH_TRY(json::integer(order, "table", 1, INT_MAX));
  if (floor.find_table(id) == nullptr) return fail("no-such-table", "there is no table {}", id);
  Table& table = floor.change(id);
  if (type == "start") return table.start(floor.moment().now, floor.moment().date);
  if (type == "add-bot")
    return floor.seat_bot(table, WH_TRY(json::string(order, "level", "strong")));
  if (table.sitting() == nullptr)
    return fail("not-started", "the game at table {} has not started", id);
  return table.sitting()->stop(type == "abort" ? EndReason::kAborted : EndReason::kOwner,
                               floor.moment().now);
}

}  // namespace

Result<Json> carry_out_order(Floor& floor, const Json& order) {
  const std::string type = WH_TRY(json::string(order, "type"));
  if (type == "survey") return survey(floor);
  if (type == "users") return every_user(floor);
  if (type == "remove" || type == "ban" || type == "unban" || type == "release") {
    WH_TRY(order_about_user(floor, type, WH_TRY(json::string(order, "name"))));
  } else if (type == "say") {
    const std::string words = WH_TRY(json::string(order, "text").and_then(check_chat));
    // No nickname has brackets.
    floor.tell_everyone({{"event", "chat"}, {"from", "[host]"}, {"text", words}});
  } else if (type == "start" || type == "end" || type == "abort" || type == "add-bot") {
    WH_TRY(order_at_table(floor, type, order));
  } else {
    return fail("unknown-request", "there is no order {}", text::quote(type));
  }
  return Json::object();
}

}  // namespace wordhall::protocol
