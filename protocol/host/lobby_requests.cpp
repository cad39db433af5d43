#include <climits>

#include "engine/formats/preset.hpp"
#include "protocol/host/requests.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {
namespace {

Result<Json> list_users(const Request& request) {
  return Json{{"users", online_users(request.floor)}};
}

Result<Json> list_tables(const Request& request) {
  constexpr std::size_t kPage = 500;
  const int after = WH_TRY(json::integer(request.fields, "after", 0, INT_MAX, 0));
  Json tables = Json::array();
  for (const Table* table : request.floor.tables()) {
    if (table->settings().id <= after || !table->admits(request.user.nick) ||
        tables.size() == kPage)
      continue;
    tables.push_back(listing_for(*table, request.user.nick));
  }
  return Json{{"tables", tables}};
}

Result<Json> set_open(const Request& request) {
  request.user.open_for_games = WH_TRY(json::boolean(request.fields, "open"));
  return Json::object();
}

Result<Json> chat(const Request& request) {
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
    for (const auto& [link, user] : request.floor.online()) request.floor.tell(user->nick, notice);
  }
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

Json online_users(const Floor& floor) {
  std::map<std::string, Json> by_nick;
  for (const auto& [link, user] : floor.online()) {
    by_nick[user->nick] = user->profile();
    by_nick[user->nick]["status"] = status_of(floor, *user);
  }
  Json users = Json::array();
  for (auto& [nick, profile] : by_nick) users.push_back(std::move(profile));
  return users;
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

Handlers lobby_requests() {
  return {{"users", list_users}, {"tables", list_tables},      {"open", set_open},
          {"chat", chat},        {"leaderboard", leaderboard}, {"ping", ping}};
}

}  // namespace wordhall::protocol
