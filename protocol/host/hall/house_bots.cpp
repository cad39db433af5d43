#include "protocol/host/hall/house_bots.hpp"

#include <fmt/ranges.h>

#include "platform/entropy.hpp"
#include "protocol/host/hall/login.hpp"
#include "protocol/host/hall/seats.hpp"

namespace wordhall::protocol {
namespace {

// Of the first bot of that level that could sit there. It may not exist yet.
std::string free_bot_name(HallState& hall, const Table& table, const std::string& level) {
  for (int number = 1;; ++number) {
    std::string nick = level + std::to_string(number);
    const User* user = hall.users.find(nick);
    if (user == nullptr || (user->level == level && !table.seats_player(nick) &&
                            user->tables.size() < Limits::kTablesAUser))
      return nick;
  }
}

}  // namespace

Result<> seat_bot(HallState& hall, Table& table, const std::string& level) {
  const HallSettings& settings = hall.settings;
  if (!settings.start_bot || std::ranges::count(settings.bot_levels, level) == 0)
    return fail("no-such-level", "this host's bots are: {}", fmt::join(settings.bot_levels, ", "));
  const std::string nick = free_bot_name(hall, table, level);
  if (!hall.running_bots.contains(nick) && std::ssize(hall.running_bots) >= settings.limits.bots) {
    return fail("too-many-bots",
                "this host runs its limit of bots ({}); try another level, or later",
                settings.limits.bots);
  }
  WH_TRY(table.check_has_seat());

  User* bot = hall.users.find(nick);
  if (bot == nullptr) bot = &hall.users.add({.nick = nick, .bot = true, .level = level});
  assure(table.seat(bot->as_player()));
  start_bot(hall, *bot);
  bring_to_table(hall, *bot, table, Table::Arrival::kAnnounced);
  return {};
}

void start_bot(HallState& hall, User& bot) {
  if (!hall.settings.start_bot || !hall.running_bots.insert(bot.nick).second) return;
  const std::string secret = hex(fresh_secret().bytes);
  bot.secret_hash = hash_of_secret(secret);
  save_user(hall, bot);
  hall.settings.start_bot(bot.as_player(), secret);
}

}  // namespace wordhall::protocol
