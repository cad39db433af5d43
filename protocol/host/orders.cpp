#include "protocol/host/orders.hpp"

#include "engine/base/text.hpp"
#include "protocol/host/requests.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {
namespace {

Json survey(const Floor& floor) {
  Json tables = Json::array();
  for (const Table* table : floor.tables()) tables.push_back(table->listing());
  return {{"users", online_users(floor)}, {"tables", tables}};
}

Result<> remove_user(Floor& floor, const std::string& nick) {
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
    floor.show_out(*user, "its operator has removed you");
  return {};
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
  if (type == "remove") {
    WH_TRY(remove_user(floor, WH_TRY(json::string(order, "name"))));
  } else if (type == "say") {
    const std::string words = WH_TRY(json::string(order, "text").and_then(check_chat));
    // No nickname has brackets.
    for (const auto& [link, user] : floor.online())
      floor.tell(user->nick, {{"event", "chat"}, {"from", "[host]"}, {"text", words}});
  } else if (type == "start" || type == "end" || type == "abort" || type == "add-bot") {
    WH_TRY(order_at_table(floor, type, order));
  } else {
    return fail("unknown-request", "there is no order {}", text::quote(type));
  }
  return Json::object();
}

}  // namespace wordhall::protocol
