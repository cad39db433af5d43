#include <climits>

#include "engine/base/corpus.hpp"
#include "engine/formats/preset.hpp"
#include "protocol/host/requests.hpp"

namespace wordhall::protocol {
namespace {

Json at_table(const Table& table) { return {{"table", table.settings().id}}; }

Result<> check_room_for_another(const User& user, int table) {
  if (user.tables.size() < Limits::kTablesAUser || user.tables.contains(table)) return {};
  return fail("too-many-tables", "{} is at {} tables, which is the limit", user.nick,
              user.tables.size());
}

// A name or a whole preset, changed by "set". No file is ever read on a client's word.
Result<Rules> requested_rules(const Request& request, const Rules& current) {
  Json preset = request.fields.value("rules", Json());
  if (preset.is_string()) preset = WH_TRY(corpus::load("rules", preset.get<std::string>()));
  if (preset.is_null()) preset = to_json(current);
  if (!preset.is_object())
    return fail("bad-field", "\"rules\" must be a preset's name or the preset");
  if (request.fields.contains("set")) preset.update(*WH_TRY(json::child(request.fields, "set")));
  const Lexicon& lexicon = request.floor.settings().lexicon;
  Rules rules = WH_TRY(rules_from_json(preset, lexicon.tiles()));
  if (rules.alphabet().same_letters(lexicon.alphabet())) return rules;
  return fail("wrong-tiles", "this host's dictionary is for {} tiles", lexicon.tiles().name());
}

Result<std::optional<int>> requested_seats(const Request& request) {
  const int seats = WH_TRY(json::integer(request.fields, "seats", 1, kMaxPlayers, 0));
  return seats > 0 ? std::optional(seats) : std::nullopt;
}

Result<Table*> open_own_table(const Request& request) {
  WH_TRY(check_room_for_another(request.user, 0));
  if (const int limit = request.floor.settings().limits.tables;
      std::cmp_greater_equal(request.floor.table_count(), limit))
    return fail("too-many-tables", "the host has its limit of tables ({}); try again later", limit);
  Gathering gathering{.rules = WH_TRY(requested_rules(request, request.floor.settings().rules))};
  gathering.fixed_seats = WH_TRY(requested_seats(request));
  if (gathering.fixed_seats) WH_TRY(check_player_count(gathering.rules, *gathering.fixed_seats));
  const bool is_private = WH_TRY(json::boolean(request.fields, "private", false));
  Table& table = request.floor.open_table({.owner = request.user.nick, .is_private = is_private},
                                          std::move(gathering));
  request.floor.leave_gatherings(request.user, table.settings().id);
  WH_TRY(table.seat(request.user.as_player()));
  Floor::follow(request.user, table);
  return &table;
}

Result<Json> create(const Request& request) { return at_table(*WH_TRY(open_own_table(request))); }

Result<> restore_adjourned(const Request& request, Table& table) {
  std::vector<User*> players;
  for (const Seat seat : table.sitting()->status().active) {
    const std::string& nick = table.players()[index(seat)].nick;
    const auto player = request.online_user(nick);
    if (!player)
      return fail("players-missing", "the game stays adjourned until {} is online too", nick);
    players.push_back(*player);
  }
  for (User* player : players) Floor::follow(*player, table, 0, true);
  table.sitting()->reconvene(request.now());
  return {};
}

Result<Json> take_seat(const Request& request, Table& table) {
  const int seen = WH_TRY(json::integer(request.fields, "after", 0, INT_MAX, 0));
  WH_TRY(check_room_for_another(request.user, table.settings().id));
  WH_TRY(table.seat(request.user.as_player()));
  if (table.sitting() == nullptr && request.user.level.empty())
    request.floor.leave_gatherings(request.user, table.settings().id);
  if (table.sitting() != nullptr && table.sitting()->state().phase == Phase::kAdjourned) {
    WH_TRY(restore_adjourned(request, table));
  } else {
    Floor::follow(request.user, table, seen);
  }
  return at_table(table);
}

Result<Json> sit(const Request& request) { return take_seat(request, *WH_TRY(request.table())); }

Result<Json> watch(const Request& request) {
  Table& table = *WH_TRY(request.table());
  const int seen = WH_TRY(json::integer(request.fields, "after", 0, INT_MAX, 0));
  if (table.seats_player(request.user.nick))
    return fail("already-seated", "you have a seat at this table");
  WH_TRY(check_room_for_another(request.user, table.settings().id));
  if (table.follower_count() >= Limits::kFollowersATable &&
      !table.is_followed_by(request.user.nick))
    return fail("table-full", "{} people follow this table, which is the limit",
                Limits::kFollowersATable);
  table.settle_invitation(request.user.nick, "");
  Floor::follow(request.user, table, seen);
  return at_table(table);
}

Result<Json> leave(const Request& request) {
  Table& table = *WH_TRY(request.table());
  table.leave(request.user.nick, request.now());
  if (!table.is_followed_by(request.user.nick)) {
    request.floor.tell(request.user.nick,
                       {{"event", "table-closed"}, {"table", table.settings().id}});
  }
  return at_table(table);
}

Result<std::vector<User*>> invitees_named_in(const Request& request, std::size_t room) {
  std::vector<User*> invitees;
  if (WH_TRY(json::boolean(request.fields, "everyone", false))) {
    for (const auto& [link, user] : request.floor.online()) {
      if (user != &request.user && user->level.empty() && status_of(request.floor, *user) == "idle")
        invitees.push_back(user);
      if (invitees.size() == room) break;
    }
  } else {
    const std::vector<std::string> nicks = WH_TRY(json::strings(request.fields, "players"));
    for (const std::string& nick : nicks) {
      User* user = WH_TRY(request.online_user(nick));
      if (user == &request.user) return fail("bad-field", "you cannot invite yourself");
      if (!user->open_for_games) return fail("not-open", "{} is not open for games", user->nick);
      if (status_of(request.floor, *user) == "playing")
        return fail("not-open", "{} is playing", user->nick);
      WH_TRY(check_room_for_another(*user, 0));
      invitees.push_back(user);
    }
  }
  if (invitees.size() > room)
    return fail("too-many-invitations", "a table has at most {} invitations open at once",
                Limits::kInviteesATable);
  if (invitees.empty()) return fail("no-such-user", "nobody is waiting for a game");
  return invitees;
}

Result<Json> invite(const Request& request) {
  const auto current = request.table();
  const bool seated = current && (*current)->seats_player(request.user.nick);
  if (request.fields.contains("table") && !seated)
    return fail("not-seated", "only its players invite to a table");
  const std::size_t open = seated ? (*current)->gathering().invitees.size() : 0;
  const std::vector<User*> invitees =
      WH_TRY(invitees_named_in(request, Limits::kInviteesATable - open));
  Table& table = seated ? **current : *WH_TRY(open_own_table(request));

  Json invitation = {{"event", "invitation"}};
  invitation.update(table.listing());
  invitation["from"] = request.user.profile();
  invitation["from"]["dictionary"] =
      request.user.dictionary.empty() ? table.lexicon().name() : request.user.dictionary;
  invitation["seconds"] = table.rules().table.poll_seconds;
  for (const User* user : invitees) {
    if (table.seats_player(user->nick)) continue;
    table.invite(user->nick, request.now() + from_seconds(table.rules().table.poll_seconds));
    request.floor.tell(user->nick, invitation);
  }
  return at_table(table);
}

// Beyond the seats, one becomes a spectator.
Result<Json> accept(const Request& request) {
  Table& table = *WH_TRY(request.table());
  const bool has_seat = table.seats_player(request.user.nick) ||
                        (table.sitting() == nullptr && table.gathering().free_seats() > 0);
  Json reply = WH_TRY(has_seat ? take_seat(request, table) : watch(request));
  request.floor.leave_gatherings(request.user, table.settings().id);
  reply["seated"] = has_seat;
  return reply;
}

Result<Json> decline(const Request& request) {
  Table& table = *WH_TRY(request.table());
  if (!table.settle_invitation(request.user.nick, "declined"))
    return fail("not-invited", "you have no invitation there");
  return at_table(table);
}

Result<Json> propose(const Request& request) {
  Table& table = *WH_TRY(request.own_table());
  Rules rules = WH_TRY(requested_rules(request, table.rules()));
  const auto seats = WH_TRY(requested_seats(request));
  const std::vector<std::string> followers = table.followers();
  WH_TRY(
      table.propose(std::move(rules), seats,
                    WH_TRY(json::boolean(request.fields, "private", table.settings().is_private))));
  // A table that turns private shuts its spectators out.
  for (const std::string& nick : followers) {
    if (!table.is_followed_by(nick))
      request.floor.tell(nick, {{"event", "table-closed"}, {"table", table.settings().id}});
  }
  return at_table(table);
}

Result<Json> agree(const Request& request) {
  Table& table = *WH_TRY(request.table());
  if (!table.gathering().seats_player(request.user.nick) || table.sitting() != nullptr) {
    return fail("not-seated", "only those waiting to play accept the settings");
  }
  const int revision = table.gathering().revision;
  if (WH_TRY(json::integer(request.fields, "revision", 0, INT_MAX, revision)) != revision) {
    return fail("settings-changed", "the settings have changed; look again before you accept");
  }
  table.agree(request.user.nick);
  return at_table(table);
}

Result<Json> add_bot(const Request& request) {
  Table& table = *WH_TRY(request.own_table());
  WH_TRY(request.floor.seat_bot(table, WH_TRY(json::string(request.fields, "level", "strong"))));
  return at_table(table);
}

Result<Json> start(const Request& request) {
  Table& table = *WH_TRY(request.own_table());
  WH_TRY(table.start(request.now(), request.floor.moment().date));
  return at_table(table);
}

}  // namespace

Handlers seating_requests() {
  return {{"create", create}, {"sit", sit},         {"watch", watch},     {"leave", leave},
          {"invite", invite}, {"accept", accept},   {"decline", decline}, {"propose", propose},
          {"agree", agree},   {"add-bot", add_bot}, {"start", start}};
}

}  // namespace wordhall::protocol
