#include "protocol/host/hall/house_bots.hpp"
#include "protocol/host/hall/seats.hpp"
#include "protocol/host/requests/handlers.hpp"

namespace wordhall::protocol {
namespace {

Result<> check_room_for_another(const User& user, int table) {
  if (user.tables.size() < Limits::kTablesAUser || user.tables.contains(table)) return {};
  return fail("too-many-tables", "{} is at {} tables, which is the limit", user.nick,
              user.tables.size());
}

Result<Preset> requested_rules(const HallState& hall, const request::TableSettings& settings,
                               const Preset& current) {
  const Lexicon& lexicon = *hall.lexicon;
  Preset rules = WH_TRY(requested_preset(settings.rules, settings.set, current, lexicon.tiles()));
  if (rules->alphabet().same_letters(lexicon.alphabet())) return rules;
  return fail("wrong-tiles", "this host's dictionary is for {} tiles", lexicon.tiles().name());
}

Result<> check_may_open_table(const Caller& caller) {
  const HallState& hall = caller.hall;
  WH_TRY(check_room_for_another(caller.user, 0));
  if (hall.settings.is_for_study) return fail("not-allowed", "this host is only for study");
  if (const int limit = hall.settings.limits.tables;
      std::cmp_greater_equal(hall.tables.size(), limit))
    return fail("too-many-tables", "the host has its limit of tables ({}); try again later", limit);
  return {};
}

Result<Table*> open_own_table(const Caller& caller, const request::TableSettings& settings) {
  HallState& hall = caller.hall;
  WH_TRY(check_may_open_table(caller));
  const Preset rules = WH_TRY(requested_rules(hall, settings, hall.usual_rules));
  if (settings.seats) WH_TRY(check_player_count(*rules, *settings.seats));

  Table& table = open_table(
      hall, {.rules = rules, .owner = caller.user.nick, .is_private = settings.is_private == true},
      {.fixed_seats = settings.seats});
  leave_waiting_tables(hall, caller.user, table.id());
  assure(table.seat(caller.user.as_player()));
  follow_table(hall, caller.client, table);
  return &table;
}

Result<> restore_adjourned(const Caller& caller, Table& table) {
  std::vector<User*> players;
  for (const Seat seat : table.game()->players().active_seats()) {
    const std::string& nick = table.players()[index(seat)].nick;
    const auto player = caller.hall.users.find_online(nick);
    if (!player)
      return fail("players-missing", "the game stays adjourned until {} is online too", nick);
    players.push_back(*player);
  }
  for (User* player : players) bring_to_table(caller.hall, *player, table, Table::Arrival::kQuiet);
  caller.client.current_table = table.id();
  table.game()->reconvene(caller.now());
  return {};
}

Result<reply::Done> take_seat(const Caller& caller, Table& table, int seen) {
  WH_TRY(check_room_for_another(caller.user, table.id()));
  WH_TRY(table.seat(caller.user.as_player()));
  if (table.game() == nullptr && !caller.user.is_house_bot())
    leave_waiting_tables(caller.hall, caller.user, table.id());
  if (table.game() != nullptr && table.game()->state().phase == Phase::kAdjourned) {
    WH_TRY(restore_adjourned(caller, table));
  } else {
    follow_table(caller.hall, caller.client, table, seen);
  }
  return done_at(table);
}

Result<reply::Done> watch_table(const Caller& caller, Table& table, int seen) {
  const std::string& nick = caller.user.nick;
  if (table.seats_player(nick)) return fail("already-seated", "you have a seat at this table");
  WH_TRY(check_room_for_another(caller.user, table.id()));
  if (table.audience().people() >= Limits::kFollowersATable && !table.is_followed_by(nick))
    return fail("table-full", "{} people follow this table, which is the limit",
                Limits::kFollowersATable);
  table.settle_invitation(nick, {});
  follow_table(caller.hall, caller.client, table, seen);
  return done_at(table);
}

// For a Sit or a Watch. Whoever gets in by the table's key is its guest from then on.
Result<reply::Done> come_to_table(const Caller& caller, const auto& request, auto enter) {
  HallState& hall = caller.hall;
  const std::optional<int> id =
      request.match.value_or(false) ? hall.match.table.value_or(0) : request.table;
  const Table* named = hall.tables.find(id.value_or(0));
  const bool has_key = named != nullptr && named->opens_to(request.key.value_or(""));
  Table& table = has_key ? hall.tables.change(named->id()) : *WH_TRY(caller.table(id));
  const reply::Done done = WH_TRY(enter(caller, table, request.after));
  if (has_key) table.admit(caller.user.nick);
  return done;
}

std::vector<User*> idle_people(const Caller& caller, std::size_t most) {
  std::vector<User*> people;
  for (const auto& [key, user] : caller.hall.users.online()) {
    if (people.size() == most) break;
    if (user != &caller.user && !user->is_house_bot() &&
        status_of(caller.hall, *user) == UserStatus::kIdle)
      people.push_back(user);
  }
  return people;
}

Result<std::vector<User*>> people_named(const Caller& caller, const request::Invite& request) {
  if (!request.players) return fail("bad-field", "\"players\" must be a list");
  std::vector<User*> people;
  for (const std::string& nick : *request.players) {
    User* user = WH_TRY(caller.hall.users.find_online(nick));
    if (user == &caller.user) return fail("bad-field", "you cannot invite yourself");
    if (!user->open_for_games) return fail("not-open", "{} is not open for games", user->nick);
    if (status_of(caller.hall, *user) == UserStatus::kPlaying)
      return fail("not-open", "{} is playing", user->nick);
    WH_TRY(check_room_for_another(*user, 0));
    people.push_back(user);
  }
  return people;
}

void send_invitations(const Caller& caller, Table& table, const std::vector<User*>& invitees,
                      int seconds) {
  UserListing from = caller.user.profile();
  if (!caller.user.dictionary.empty()) from.dictionary = caller.user.dictionary;
  for (const User* user : invitees) send_invitation(caller.hall, table, from, *user, seconds);
}

}  // namespace

Result<reply::Done> handle(const Caller& caller, const request::Create& request) {
  return done_at(*WH_TRY(open_own_table(caller, request.settings)));
}

Result<reply::Done> handle(const Caller& caller, const request::Arrange& request) {
  constexpr int kSecondsToSit = 300;
  WH_TRY(check_may_open_table(caller));
  const Preset rules =
      WH_TRY(requested_rules(caller.hall, request.settings, caller.hall.usual_rules));
  const std::vector<User*> people = WH_TRY(people_named(caller, {.players = request.players}));
  Seating seating{.fixed_seats = static_cast<int>(people.size()),
                  .lapses = caller.now() + from_seconds(kSecondsToSit)};
  WH_TRY(check_player_count(*rules, static_cast<int>(people.size())));
  for (const User* user : people) {
    if (std::ranges::count(people, user) > 1)
      return fail("bad-field", "{} is named twice", user->nick);
    seating.reserved.push_back(user->nick);
  }
  Table& table = open_table(
      caller.hall, {.rules = rules, .is_private = request.settings.is_private == true}, seating);
  table.admit(caller.user.nick);
  follow_table(caller.hall, caller.client, table);
  send_invitations(caller, table, people, kSecondsToSit);
  return done_at(table);
}

Result<reply::Done> handle(const Caller& caller, const request::Propose& request) {
  Table& table = *WH_TRY(caller.own_table(request.table));
  const request::TableSettings& wanted = request.settings;
  const Preset rules = WH_TRY(requested_rules(caller.hall, wanted, table.settings().rules));
  const std::vector<Audience::Follower> followers = table.audience().followers();
  WH_TRY(
      table.propose(rules, wanted.seats, wanted.is_private.value_or(table.settings().is_private)));
  // A table that turns private shuts its spectators out.
  const Line closed = line_of(encode_notice(notice::TableClosed{.table = table.id()}));
  for (const Audience::Follower& follower : followers) {
    if (!table.admits(follower.nick)) caller.hall.outbox.mail(*follower.connection, closed);
  }
  return done_at(table);
}

Result<reply::WholeRules> handle(const Caller& caller, const request::ReadRules& request) {
  const request::TableSettings settings{.rules = request.rules, .set = request.set};
  return reply::WholeRules{
      rules_in_force(WH_TRY(requested_rules(caller.hall, settings, caller.hall.usual_rules)))};
}

Result<reply::Done> handle(const Caller& caller, const request::Sit& request) {
  return come_to_table(caller, request, take_seat);
}

Result<reply::Done> handle(const Caller& caller, const request::Watch& request) {
  return come_to_table(caller, request, watch_table);
}

// Beyond the seats, one becomes a spectator.
Result<reply::Done> handle(const Caller& caller, const request::Accept& request) {
  Table& table = *WH_TRY(caller.table(request.table));
  const bool has_seat = table.seats_player(caller.user.nick) || table.free_seats() > 0;
  reply::Done done = WH_TRY(has_seat ? take_seat(caller, table, request.after)
                                     : watch_table(caller, table, request.after));
  leave_waiting_tables(caller.hall, caller.user, table.id());
  done.seated = has_seat;
  return done;
}

Result<reply::Done> handle(const Caller& caller, const request::Decline& request) {
  Table& table = *WH_TRY(caller.table(request.table));
  if (!table.settle_invitation(caller.user.nick, PresenceStatus::kDeclined))
    return fail("not-invited", "you have no invitation there");
  if (table.seating().lapses) table.cancel();
  return done_at(table);
}

Result<reply::Done> handle(const Caller& caller, const request::Leave& request) {
  Table& table = *WH_TRY(caller.table(request.table));
  table.leave(caller.user.nick, caller.now());
  if (!table.is_followed_by(caller.user.nick))
    caller.hall.outbox.mail(caller.user, notice::TableClosed{.table = table.id()});
  return done_at(table);
}

Result<reply::Done> handle(const Caller& caller, const request::Invite& request) {
  Table* table = caller.table(request.table).value_or(nullptr);
  const bool is_seated = table != nullptr && table->seats_player(caller.user.nick);
  if (request.table && !is_seated) return fail("not-seated", "only its players invite to a table");
  const std::size_t room =
      Limits::kInviteesATable - (is_seated ? table->seating().invitees.size() : 0);
  const std::vector<User*> invitees =
      request.everyone ? idle_people(caller, room) : WH_TRY(people_named(caller, request));
  if (invitees.size() > room || room == 0)
    return fail("too-many-invitations", "a table has at most {} invitations open at once",
                Limits::kInviteesATable);
  if (invitees.empty()) return fail("no-such-user", "nobody is waiting for a game");

  if (!is_seated) table = WH_TRY(open_own_table(caller, request.settings));
  send_invitations(caller, *table, invitees, table->rules().table.poll_seconds);
  return done_at(*table);
}

Result<reply::Done> handle(const Caller& caller, const request::Agree& request) {
  Table& table = *WH_TRY(caller.table(request.table));
  if (table.game() != nullptr || !table.seats_player(caller.user.nick))
    return fail("not-seated", "only those waiting to play accept the settings");
  if (request.revision && request.revision != table.seating().revision)
    return fail("settings-changed", "the settings have changed; look again before you accept");
  table.agree(caller.user.nick);
  return done_at(table);
}

Result<reply::Done> handle(const Caller& caller, const request::AddBot& request) {
  Table& table = *WH_TRY(caller.own_table(request.table));
  WH_TRY(seat_bot(caller.hall, table, request.level));
  return done_at(table);
}

Result<reply::Done> handle(const Caller& caller, const request::Start& request) {
  Table& table = *WH_TRY(caller.own_table(request.table));
  WH_TRY(table.start(caller.now(), caller.hall.moment.date));
  return done_at(table);
}

}  // namespace wordhall::protocol
