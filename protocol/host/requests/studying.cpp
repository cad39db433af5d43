// The analysis board: a record that the client keeps, searches on it, and rooms that share it.
#include "protocol/host/hall/rooms.hpp"
#include "protocol/host/requests/finished_game.hpp"
#include "protocol/host/requests/handlers.hpp"
#include "protocol/host/requests/help_rules.hpp"
#include "protocol/host/requests/lessons.hpp"

namespace wordhall::protocol {
namespace {

Result<> check_record_size(std::size_t bytes) {
  if (bytes <= Limits::kRecordBytes) return {};
  return fail("too-large", "a record on the analysis board has at most {} KB; shorten its notes",
              Limits::kRecordBytes >> 10);
}

Result<> check_tries(std::span<const std::string> tries) {
  constexpr std::size_t kMostTries = 20;
  if (tries.size() <= kMostTries) return {};
  return fail("bad-field", "at most {} moves can be added", kMostTries);
}

// What is left to do on another thread, where the store can be read.
using LessonLoader = std::function<Result<Lesson>(Database&)>;

Result<LessonLoader> lesson_loader(const Caller& caller, std::optional<int> game,
                                   RecordSource source) {
  if (source == RecordSource::kGame && !game) return fail("bad-field", R"(give the "game")");
  if (source == RecordSource::kUpload && caller.client.record.empty())
    return fail("no-record", "the record is empty, or has not been uploaded");
  std::string record = source == RecordSource::kUpload ? caller.client.record : "";
  if (source == RecordSource::kHost) record = caller.hall.settings.opening_record;
  return [usual = WH_TRY(usual_lesson(caller.hall, std::move(record))), game, source,
          reader = caller.reader()](Database& database) -> Result<Lesson> {
    if (!game) return usual;
    Lesson stored = WH_TRY(stored_lesson(database, *game, reader, usual.lexicon));
    if (source != RecordSource::kGame) stored.record = usual.record;
    return stored;
  };
}

// Those who were at its table hear of it too.
void announce_room(HallState& hall, int game, const std::set<std::string>& players) {
  const notice::Gathered news{describe_room(hall, game)};
  for (const auto& [key, user] : hall.users.online()) {
    const bool was_there = players.contains(user->nick) || user->last_table == game;
    if (was_there && !user->bot && !hall.rooms.at(game).members.contains(user->nick))
      hall.outbox.mail(*user, news);
  }
}

Result<Reply> enter_room(HallState& hall, User& user, const request::Gather& request,
                         const std::set<std::string>& players) {
  const bool is_new = !hall.rooms.contains(request.game);
  if (!is_new) {
    const Room& room = hall.rooms.at(request.game);
    if (room.members.size() >= Limits::kFollowersATable && !room.members.contains(user.nick))
      return fail("table-full", "that room is full");
    if (request.leader && !room.leader.empty() && room.leader != user.nick &&
        !players.contains(user.nick))
      return fail("not-allowed", "only {} or one of the players can change who leads", room.leader);
  }
  if (request.leader && request.leader != user.nick &&
      (is_new || !hall.rooms.at(request.game).members.contains(*request.leader)))
    return fail("no-such-user", "{} is not in the room", text::quote(*request.leader));
  if (is_new || !hall.rooms.at(request.game).members.contains(user.nick))
    leave_rooms(hall, user.nick);

  Room& room = hall.rooms[request.game];
  room.members.insert(user.nick);
  if (request.leader || room.leader.empty()) room.leader = request.leader.value_or(user.nick);
  tell_room(hall, request.game, notice::Gathered{describe_room(hall, request.game)});
  if (is_new) announce_room(hall, request.game, players);
  if (room.shown && !request.leader)
    hall.outbox.mail(user, notice::Led{.game = request.game, .sheet = *room.shown});
  return describe_room(hall, request.game);
}

}  // namespace

Result<reply::Done> handle(const Caller& caller, const request::Upload& request) {
  const std::string part = WH_TRY(from_base64(request.data));
  std::string& record = caller.client.record;
  if (request.offset > std::ssize(record))
    return fail("no-record", "the host has {} bytes of the record; upload it afresh",
                record.size());
  WH_TRY(check_record_size(request.offset + part.size()));
  record.replace(request.offset, std::string::npos, part);
  return {};
}

Result<Lookup> handle(const Caller& caller, const request::Study& request) {
  const Tutor* tutor = WH_TRY(tutor_of(caller.hall));
  WH_TRY(check_tries(request.tries));
  return [tutor, request, load = WH_TRY(lesson_loader(caller, request.game, request.source)),
          gives_help = may_be_helped(caller.hall, caller.user),
          client = &caller.client](Database& database) -> Result<FinishLookup> {
    const reply::Sheet sheet = WH_TRY(tutor->study(WH_TRY(load(database)), request, gives_help));
    WH_TRY(check_record_size(sheet.gcg.size()));
    // A look-up is finished only for a client that is still there.
    return [sheet, client, shared = request.share ? request.game : std::nullopt](HallState& hall) {
      client->record = sheet.gcg;
      if (shared && client->user != nullptr && leads_room(hall, client->user->nick, shared)) {
        hall.rooms.at(*shared).shown = sheet;
        show_room(hall, *shared, notice::Led{.game = *shared, .sheet = sheet});
      }
      return Reply(sheet);
    };
  };
}

Result<Lookup> handle(const Caller& caller, const request::Think& request) {
  const Tutor* tutor = WH_TRY(tutor_of(caller.hall));
  WH_TRY(check_may_have(Help::kSearch, caller));
  WH_TRY(check_tries(request.tries));
  const Limits& limits = caller.hall.settings.limits;
  if (limits.searches == 0) return fail("not-allowed", "this host runs no searches");
  if (!caller.hall.settings.is_for_study && caller.user.thinking.is_spent(caller.now())) {
    return fail("too-fast", "you have had your share of the host's thinking; try again in {} s",
                ((caller.user.thinking.solvent_at() - caller.now()) / 1000) + 1);
  }
  return [tutor, request, &limits,
          load = WH_TRY(lesson_loader(caller, request.game, RecordSource::kUpload)),
          client = &caller.client](Database& database) -> Result<FinishLookup> {
    const ThinkingBudget budget{.seconds = static_cast<double>(limits.seconds_a_search),
                                .threads = limits.threads_a_search};
    const Searches::Work work = [tutor, request, budget, lesson = WH_TRY(load(database))](
                                    const std::stop_token& stop, const Tutor::Report& report) {
      return tutor->think(lesson, request, budget, stop, report);
    };
    return [work, request, client, &limits](HallState& hall) -> Result<Reply> {
      if (client->user == nullptr) return fail("not-allowed", "you have left");
      WH_TRY(hall.searches.start(
          *client, {.search = request.search, .game = request.share ? request.game : std::nullopt},
          limits.searches, hall.moment.now, work));
      return reply::Thinking{.seconds = limits.seconds_a_search};
    };
  };
}

Result<reply::Done> handle(const Caller& caller, const request::StopThinking& /*request*/) {
  caller.hall.searches.stop(caller.client);
  return {};
}

Result<Lookup> handle(const Caller& caller, const request::Gather& request) {
  if (request.leave) {
    leave_room(caller.hall, request.game, caller.user.nick);
    return [game = request.game](Database& /*unused*/) {
      return reply_with(reply::Room{.game = game});
    };
  }
  WH_TRY(check_may_have(Help::kSearch, caller));
  return [request, reader = caller.reader(),
          client = &caller.client](Database& database) -> Result<FinishLookup> {
    const FinishedGame game = WH_TRY(finished_game(database, request.game, reader));
    std::set<std::string> players;
    for (const Player& player : game.stored.game->setup().players) {
      if (!game.rows.is_private || game.rows.readers.contains(player.nick))
        players.insert(player.nick);
    }
    return [request, players, client](HallState& hall) -> Result<Reply> {
      if (client->user == nullptr) return fail("not-allowed", "you have left");
      return enter_room(hall, *client->user, request, players);
    };
  };
}

}  // namespace wordhall::protocol
