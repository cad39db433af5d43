#include "protocol/host/hall/login.hpp"

#include "engine/base/corpus.hpp"
#include "engine/base/text.hpp"
#include "protocol/host/hall/publishing.hpp"
#include "protocol/host/hall/rooms.hpp"

namespace wordhall::protocol {
namespace {

Result<std::string> short_text(const std::string& text, std::string_view key) {
  constexpr std::size_t kLongest = 40;
  if (text::characters(text).size() <= kLongest) return text::printable(text);
  return fail("bad-field", "\"{}\" has at most {} characters", key, kLongest);
}

Result<> check_password(const HallSettings& settings, const std::string& given) {
  // Comparing hashes keeps the time taken from telling how much of a guess is right.
  if (settings.password.empty() || sha256(given) == sha256(settings.password)) return {};
  return fail("bad-password", "the password is missing or wrong");
}

Result<User*> identify(HallState& hall, const request::Hello& hello, const std::string& origin) {
  const std::string nick = WH_TRY(check_nick(hello.name));
  const User* holder = hall.users.find(nick);
  WH_TRY(hall.bans.check(nick, origin, holder == nullptr));
  // Two programs under one name would both answer every turn.
  if (holder != nullptr && holder->is_online() && !hello.resume && (holder->bot || hello.bot)) {
    return fail("name-taken", "somebody here is already called {}; choose another name",
                holder->nick);
  }
  Organiser* organiser = hall.settings.organiser;
  if (organiser == nullptr) return hall.users.claim(nick, hello.secret);
  // An organiser's players are guests, so that one that is started again gets its name back.
  WH_TRY(organiser->admit(nick));
  return hall.users.claim(nick, "");
}

// Everybody is online when a game stops, so going within its grace period does not count.
void note_online(HallState& hall, const User& user, bool is_leaving) {
  for (const int id : user.tables) {
    const Table& table = hall.tables.at(id);
    const std::optional<Seat> seat = table.seat_of(user.nick);
    if (!seat || table.game()->state().phase == Phase::kRunning) continue;
    const auto grace_ends = table.settings().last_active + table.rules().table.grace_seconds;
    if (!is_leaving || hall.moment.date > grace_ends)
      hall.tables.change(id).game()->note_online(*seat);
  }
}

void make_room_for(HallState& hall, const User& user, const request::Hello& hello) {
  for (ConnectedClient* earlier : std::vector(user.clients)) {
    // The host had not yet noticed that this connection was lost. A bot has only one.
    if (hello.resume && (earlier->device == hello.device || user.bot || hello.bot))
      dismiss(hall, *earlier, "you have connected again elsewhere");
  }
  if (user.clients.size() >= Limits::kConnectionsAUser)
    dismiss(hall, *user.clients.front(), "you have too many other connections");
}

// What the device's earlier requests came to, if it resumes.
RecentReplies take_recent_replies(User& user, const request::Hello& hello) {
  RecentReplies recent;
  for (User::DepartedDevice& departed : user.departed) {
    if (hello.resume && departed.device == hello.device) recent = std::move(departed.recent);
  }
  user.departed.remove_if([&](const auto& departed) { return departed.device == hello.device; });
  return recent;
}

reply::Welcome welcome_for(const HallState& hall, const User& user, int version) {
  const HallSettings& settings = hall.settings;
  reply::Welcome welcome{
      .version = std::min(version, kVersion),
      .name = user.nick,
      .match = settings.match.has_value(),
      .durable = settings.durable,
      .dictionary = DictionaryInfo::of(settings.lexicon, settings.share_dictionary),
      .tiles = hall.tiles,
      .game = settings.rules.game,
      .levels = settings.bot_levels,
      .url = settings.url};
  if (settings.is_for_study) welcome.is_for_study = true;
  if (hall.club) welcome.has_event = true;
  for (const std::string_view preset : corpus::names("rules")) welcome.presets.emplace_back(preset);
  for (const int id : user.tables) {
    if (const Table& table = hall.tables.at(id); table.seats_player(user.nick))
      welcome.tables.push_back(table.listing_for(user.nick));
  }
  return welcome;
}

}  // namespace

Result<reply::Welcome> log_in(HallState& hall, ConnectedClient& client,
                              const request::Hello& hello) {
  WH_TRY(check_password(hall.settings, hello.password));
  WH_TRY(short_text(hello.device, "device"));
  const std::string language = WH_TRY(short_text(hello.language, "language"));
  const std::string country = WH_TRY(short_text(hello.country, "country"));
  const std::string dictionary = WH_TRY(short_text(hello.dictionary, "dictionary"));
  User& user = *WH_TRY(identify(hall, hello, client.origin));

  make_room_for(hall, user, hello);
  client.user = &user;
  client.device = hello.device;
  client.wants_snapshots = hello.snapshots;
  client.holds_seats = hello.hold_seats;
  client.recent = take_recent_replies(user, hello);
  client.current_table = user.last_table;
  user.clients.push_back(&client);
  hall.users.update_online(user);
  user.bot = hello.bot || user.is_house_bot();
  user.language = language;
  user.country = country;
  user.dictionary = dictionary;
  user.origin = client.origin;
  save_user(hall, user);
  note_online(hall, user, false);

  hall.log(user, user.origin.empty() ? "connects" : "connects from " + user.origin);
  if (hall.settings.organiser != nullptr) hall.settings.organiser->arrive(user.nick);
  return welcome_for(hall, user, hello.version);
}

void log_out(HallState& hall, ConnectedClient& client) {
  User& user = *std::exchange(client.user, nullptr);
  std::erase(user.clients, &client);
  hall.users.update_online(user);
  note_online(hall, user, true);
  hall.searches.stop(client);
  if (!user.is_online()) leave_rooms(hall, user.nick);
  if (user.departed.size() == Limits::kConnectionsAUser) user.departed.pop_front();
  user.departed.push_back(
      {.device = client.device, .recent = std::move(client.recent), .left_at = hall.moment.now});
  hall.departures.emplace_back(hall.moment.now, user.nick);
  // Anyone may take a guest's name next.
  const auto seat = client.holds_seats && !user.is_guest() ? Table::WaitingSeat::kHeld
                                                           : Table::WaitingSeat::kFreed;
  for (const int id : user.tables)
    hall.tables.change(id).drop(user.nick, *client.connection, user.is_online(), seat,
                                hall.moment.now);
  hall.users.forget_if_gone(user);
}

void dismiss(HallState& hall, ConnectedClient& client, std::string_view reason) {
  const notice::Closing closing{.reason = std::string(reason), .removed = true};
  hall.outbox.send(*client.connection, line_of(encode_notice(closing)));
  hall.outbox.then([connection = client.connection] { connection->close(); });
  log_out(hall, client);
  publish_changes(hall);
}

void dismiss(HallState& hall, const User& user, std::string_view reason) {
  for (ConnectedClient* client : std::vector(user.clients)) dismiss(hall, *client, reason);
}

void save_user(HallState& hall, const User& user) {
  if (user.is_guest()) return;
  hall.store.submit([account = static_cast<const Account&>(user)](Database& database) {
    save_account(database, account);
  });
}

}  // namespace wordhall::protocol
