#include <climits>

#include "engine/base/text.hpp"
#include "engine/formats/preset.hpp"
#include "protocol/host/requests.hpp"
#include "protocol/messages/roomy_object.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {
namespace {

// A page's size is fixed, so that lobby traffic grows only with the number who ask.
Result<Json> list_users(const Request& request) {
  const auto& roll = request.floor.roll();
  Json reply = roomy_object(4);
  reply.update({{"users", Json::array()},
                {"total", roll.size()},
                {"refresh_seconds", std::max<std::size_t>(2, roll.size() / 200)}});
  Json& users = reply["users"];
  auto next =
      roll.lower_bound(text::comparison_key(WH_TRY(json::string(request.fields, "from", ""))));
  for (; next != roll.end() && users.size() < Limits::kListPage; ++next)
    users.push_back(listing_of(request.floor, *next->second));
  if (next != roll.end()) reply["next"] = next->second->nick;
  return reply;
}

Result<Json> list_tables(const Request& request) {
  const User& user = request.user;
  int last = WH_TRY(json::integer(request.fields, "after", 0, INT_MAX, 0));
  Json tables = Json::array();
  const auto add = [&](const Table& table) {
    if (table.admits(user.nick)) tables.push_back(listing_for(table, user.nick));
  };
  for (const int id : last == 0 ? user.tables : std::set<int>()) add(*request.floor.find_table(id));
  const Table* next = request.floor.table_after(last);
  for (; next != nullptr && tables.size() < Limits::kListPage;
       next = request.floor.table_after(last)) {
    last = next->settings().id;
    if (!user.tables.contains(last)) add(*next);
  }
  Json reply = roomy_object(2);
  reply["tables"] = std::move(tables);
  if (next != nullptr) reply["next"] = last;
  return reply;
}

Result<Json> set_open(const Request& request) {
  request.user.open_for_games = WH_TRY(json::boolean(request.fields, "open"));
  return Json::object();
}

Result<> check_pace(const Allowance& allowance, Millis now, std::string_view complaint) {
  if (!allowance.is_spent(now)) return {};
  return fail("too-fast", "{}; try again in {}", complaint,
              text::counted((allowance.solvent_at() - now + 999) / 1000, "second"));
}

// The larger the hall, the longer one speaker waits, so that nobody takes the others' share.
Result<> shout(const Request& request, Json notice) {
  constexpr double kListenersCostingOne = 200;
  Allowance& shared = request.floor.public_chat();
  WH_TRY(check_pace(shared, request.now(), "the public chat is busy"));
  const auto listeners = static_cast<double>(request.floor.online().size());
  shared.spend(listeners, request.now());
  request.user.chat.spend(std::floor(listeners / kListenersCostingOne), request.now());
  request.floor.tell_everyone(std::move(notice));
  return {};
}

Result<Json> chat(const Request& request) {
  WH_TRY(check_pace(request.user.chat, request.now(), "you are chatting too fast"));
  const std::string text = WH_TRY(json::string(request.fields, "text").and_then(check_chat));
  Json notice = {{"event", "chat"}, {"from", request.user.nick}, {"text", text}};
  if (request.fields.contains("to")) {
    const User* listener = WH_TRY(request.online_user(WH_TRY(json::string(request.fields, "to"))));
    notice["to"] = listener->nick;
    for (const std::string& nick : std::set{listener->nick, request.user.nick})
      request.floor.tell(nick, notice);
  } else if (request.fields.contains("table")) {
    Table* table = WH_TRY(request.table());
    if (!table->is_followed_by(request.user.nick))
      return fail("not-seated", "sit or watch before you chat there");
    table->announce(std::move(notice));
  } else {
    WH_TRY(shout(request, std::move(notice)));
  }
  request.user.chat.spend(1, request.now());
  return Json::object();
}

Result<Json> leaderboard(const Request& request) {
  const GameKind kind =
      WH_TRY(kGameKinds.parse("game", WH_TRY(json::string(request.fields, "game", "crossword"))));
  const int count = WH_TRY(json::integer(request.fields, "count", 1, 500, 20));
  return Json{
      {"players", request.floor.users().leaderboard(std::string(kGameKinds.name(kind)), count)}};
}

Result<Json> ping(const Request& /*request*/) { return Json::object(); }

}  // namespace

Handlers lobby_requests() {
  return {{"users", list_users}, {"tables", list_tables},      {"open", set_open},
          {"chat", chat},        {"leaderboard", leaderboard}, {"ping", ping}};
}

}  // namespace wordhall::protocol
