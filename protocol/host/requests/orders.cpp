#include "protocol/host/requests/orders.hpp"

#include "engine/base/text.hpp"
#include "protocol/host/hall/house_bots.hpp"
#include "protocol/host/hall/login.hpp"
#include "protocol/host/hall/publishing.hpp"
#include "protocol/host/hall/seats.hpp"

namespace wordhall::protocol {
namespace {

Result<Table*> table_numbered(HallState& hall, int id) {
  if (hall.tables.find(id) == nullptr) return fail("no-such-table", "there is no table {}", id);
  return &hall.tables.change(id);
}

Result<reply::Done> stop_game(HallState& hall, int id, EndReason reason) {
  RunningGame* game = WH_TRY(table_numbered(hall, id))->game();
  if (game == nullptr) return fail("not-started", "the game at table {} has not started", id);
  WH_TRY(game->stop(reason, hall.moment.now));
  return {};
}

Result<reply::Done> remove_user(HallState& hall, const std::string& nick, std::string_view reason) {
  const User* user = hall.users.find(nick);
  if (user == nullptr || (!user->is_online() && user->tables.empty()))
    return fail("no-such-user", "nobody called {} is here", text::quote(nick));
  for (const int id : user->tables) {
    Table& table = hall.tables.change(id);
    if (const auto seat = table.seat_of(user->nick))
      std::ignore = table.game()->resign(*seat, hall.moment.now);
    table.leave(user->nick, hall.moment.now);
  }
  // They hear how their games ended first. A guest who is offline is forgotten meanwhile.
  publish_changes(hall);
  user = hall.users.find(nick);
  // The host's own bots stay for other tables.
  if (user != nullptr && !user->is_house_bot()) dismiss(hall, *user, reason);
  return {};
}

Result<User*> visitor_called(HallState& hall, const std::string& nick) {
  User* user = hall.users.find(nick);
  if (user == nullptr) return fail("no-such-user", "nobody is called {}", text::quote(nick));
  if (user->is_house_bot()) return fail("not-allowed", "{} is the host's own bot", user->nick);
  return user;
}

Result<reply::Survey> obey(HallState& hall, const order::Survey& /*order*/) {
  std::vector<UserListing> users;
  std::vector<TableListing> tables;
  for (const auto& [key, user] : hall.users.online()) users.push_back(listing_of(hall, *user));
  for (const Table* table : hall.tables.all()) tables.push_back(table->listing());
  return reply::Survey{.users = std::move(users), .tables = std::move(tables)};
}

Result<reply::Survey> obey(HallState& hall, const order::ListUsers& /*order*/) {
  std::map<std::string, UserListing> by_key;
  for (const auto& [key, user] : hall.users.all()) {
    UserListing& listing = by_key[key] = listing_of(hall, user);
    listing.address = user.origin;
    if (user.secret_hash == User::kReleased) listing.status = UserStatus::kReleased;
  }
  for (const auto& [key, ban] : hall.bans.all()) {
    UserListing& listing = by_key.try_emplace(key, UserListing{.name = ban.nick}).first->second;
    listing.status = UserStatus::kBanned;
    listing.address = ban.origin;
  }
  std::vector<UserListing> users;
  users.reserve(by_key.size());
  for (auto& [key, listing] : by_key) users.push_back(std::move(listing));
  return reply::Survey{.users = std::move(users)};
}

Result<reply::Done> obey(HallState& hall, const order::Start& order) {
  WH_TRY(WH_TRY(table_numbered(hall, order.table))->start(hall.moment.now, hall.moment.date));
  return {};
}

Result<reply::Done> obey(HallState& hall, const order::End& order) {
  return stop_game(hall, order.table, EndReason::kOwner);
}

Result<reply::Done> obey(HallState& hall, const order::Abort& order) {
  return stop_game(hall, order.table, EndReason::kAborted);
}

Result<reply::Done> obey(HallState& hall, const order::AddBot& order) {
  WH_TRY(seat_bot(hall, *WH_TRY(table_numbered(hall, order.table)), order.level));
  return {};
}

Result<reply::Done> obey(HallState& hall, const order::Remove& order) {
  return remove_user(hall, order.name, "its operator has removed you");
}

Result<reply::Done> obey(HallState& hall, const order::Ban& order) {
  if (hall.bans.all().contains(text::comparison_key(order.name))) return {};
  const User& user = *WH_TRY(visitor_called(hall, order.name));
  const Ban ban{.nick = user.nick, .origin = user.origin};
  hall.bans.add(ban);
  hall.store.submit([ban](Database& database) { add_ban(database, ban); });
  std::ignore = remove_user(hall, ban.nick, "its operator has banned you");
  return {};
}

Result<reply::Done> obey(HallState& hall, const order::Unban& order) {
  const std::optional<Ban> ban = hall.bans.lift(order.name);
  if (!ban) return fail("no-such-user", "nobody called {} is banned", text::quote(order.name));
  hall.store.submit([nick = ban->nick](Database& database) { remove_ban(database, nick); });
  return {};
}

Result<reply::Done> obey(HallState& hall, const order::Release& order) {
  User& user = *WH_TRY(visitor_called(hall, order.name));
  if (user.is_guest())
    return fail("not-allowed", "{} is a guest, whose name is free once they are removed",
                user.nick);
  user.secret_hash = User::kReleased;
  save_user(hall, user);
  dismiss(hall, user, "its operator has released your name");
  return {};
}

Result<reply::Done> obey(HallState& hall, const order::Say& order) {
  // No nickname has brackets.
  const notice::Chat chat{.from = "[host]", .text = WH_TRY(check_chat(order.text))};
  hall.outbox.mail_everyone(hall.users, chat);
  return {};
}

}  // namespace

Result<Reply> carry_out(HallState& hall, const Order& order) {
  return std::visit([&](const auto& kind) -> Result<Reply> { return WH_TRY(obey(hall, kind)); },
                    order);
}

}  // namespace wordhall::protocol
