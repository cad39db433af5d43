#include "engine/club/names.hpp"
#include "engine/club/rounds.hpp"
#include "protocol/host/requests/handlers.hpp"

// What players and the director do to the hall's event.

namespace wordhall::protocol {
namespace {

using Deed = std::function<Result<reply::EventChanged>(EventFile&)>;

// On the thread that has the file.
Lookup with_file(const HostedEvent& club, Deed deed) {
  return [file = club.file, work = std::move(deed)](Database& /*unused*/) -> Result<FinishLookup> {
    return [answer = WH_TRY(work(*file)), copy = copy_of(*file)](HallState& hall) {
      take_copy(hall, copy);
      return answer;
    };
  };
}

Result<Lookup> change_as_player(const Caller& caller, const club::Change& change) {
  const HostedEvent& club = *WH_TRY(caller.club());
  // Anyone may take a guest's name next.
  if (caller.user.is_guest()) return fail("not-allowed", "say hello with a secret first");
  const club::Author author{.name = caller.user.nick, .time = caller.hall.moment.date};
  return with_file(club, [=](EventFile& file) -> Result<reply::EventChanged> {
    return reply::EventChanged{.said = WH_TRY(file.change(author, change))};
  });
}

Result<const HostedEvent*> directed_club(const Caller& caller, const std::string& key) {
  const HostedEvent* club = WH_TRY(caller.club());
  // Comparing hashes keeps the time taken from telling how much of a guess is right.
  if (sha256(key) == sha256(club->key)) return club;
  return fail("not-director", "only the director's link allows that");
}

Result<int> known_player(const club::Event& event, std::optional<int> id) {
  if (id && event.players.contains(*id)) return *id;
  return fail("no-such-player", "the event has no such player");
}

Result<int> opponent_in(const club::Event& event, int id, int round) {
  const club::Line* line = event.players.at(id).line(round);
  if (line != nullptr && line->opponent != 0) return line->opponent;
  return fail("no-game", "{} has no game in round {}", event.name_of(id), round);
}

Result<club::PairingOrder> pairing_order(const club::Event& event, const request::Direct& request) {
  club::PairingOrder order{.round = request.round, .method = request.method, .ahead = request.sure};
  if (request.division) order.division = WH_TRY(club::find_division(event, *request.division));
  if (request.games.size() % 2 == 1) return fail("bad-field", "\"games\" has two players for each");
  for (std::size_t at = 0; at < request.games.size(); at += 2) {
    order.games.push_back({WH_TRY(known_player(event, request.games[at])),
                           WH_TRY(known_player(event, request.games[at + 1]))});
  }
  for (const int id : request.byes) order.byes.push_back(WH_TRY(known_player(event, id)));
  return order;
}

club::Said act_on_player(club::Event& event, int id, const request::Direct& request) {
  using enum EventAction;
  const int round = request.round.value_or(club::round_at_hand(event, id));
  switch (request.action) {
    case kForfeit: return club::forfeit(event, id, round);
    case kClear: return club::clear_result(event, id, round);
    case kBye: return club::score_bye(event, id, round, request.score);
    case kWithdraw: return club::withdraw(event, id);
    case kRejoin: return club::rejoin(event, id);
    case kRemove: return club::remove_player(event, id);
    case kChange:
      return club::change_player(event, id,
                                 {.name = request.name,
                                  .rating = request.rating,
                                  .division = request.division,
                                  .online = request.online,
                                  .nick = request.nick});
    default:
      return club::enter_result(event, {.players = {id, WH_TRY(opponent_in(event, id, round))},
                                        .scores = {request.score, request.against},
                                        .round = round,
                                        .is_sure = request.sure});
  }
}

struct Direction {
  request::Direct request;
  club::Author author;
  std::string upload;

  Result<reply::EventChanged> operator()(EventFile& file) const {
    reply::EventChanged done;
    if (request.action == EventAction::kExport) {
      WH_TRY(file.refresh());
      const auto format = WH_TRY(club::kFormats.parse("format", request.format));
      done.file =
          to_base64(WH_TRY(club::write_as(format, file.event(), request.division, done.remarks)));
      if (done.file->size() > kMaxHostLineBytes * 3 / 4)
        return fail("too-large", "that file is too large to send; use `wordhall club export`");
    } else if (request.action == EventAction::kUndo) {
      done.said = WH_TRY(file.undo(author, request.number));
    } else {
      done.said = WH_TRY(file.change(
          author, [&](club::Event& event) { return act(event, file.log().lots(), done.remarks); }));
    }
    done.remarks.resize(std::min<std::size_t>(done.remarks.size(), 10));
    return done;
  }

  club::Said act(club::Event& event, const Secret& lots, club::Remarks& remarks) const {
    using enum EventAction;
    switch (request.action) {
      case kPair: return club::pair_round(event, WH_TRY(pairing_order(event, request)), lots);
      case kUnpair:
        return club::unpair_round(event, WH_TRY(pairing_order(event, request)).division);
      case kSet: return club::change_settings(event, request.settings);
      case kClock: return club::set_clock(event, request.clock, author.time);
      case kImport:
        return club::import_file(event, request.name.value_or(""), WH_TRY(text::decode(upload)),
                                 remarks);
      case kAdd:
        return club::add_players(event, {{.name = request.name.value_or(""),
                                          .division = request.division.value_or(""),
                                          .rating = request.rating.value_or(0),
                                          .online = request.online.value_or(false)}});
      default: return act_on_player(event, WH_TRY(known_player(event, request.player)), request);
    }
  }
};

}  // namespace

Result<Lookup> handle(const Caller& caller, const request::ClaimPlayer& request) {
  return change_as_player(
      caller, [request, nick = caller.user.nick](club::Event& event) -> club::Said {
        const int id = WH_TRY(known_player(event, request.player));
        for (const auto& [other, player] : event.players) {
          if (other == id ? !player.nick.empty() : player.nick == nick)
            return fail("name-claimed", "{} is {} already; the director can change that",
                        player.name, player.nick);
        }
        return club::change_player(event, id, {.nick = nick});
      });
}

Result<Lookup> handle(const Caller& caller, const request::ReportScore& request) {
  return change_as_player(
      caller, [request, nick = caller.user.nick](club::Event& event) -> club::Said {
        const std::optional<int> id = club::player_nicknamed(event, nick);
        if (!id) return fail("no-such-player", "say which player you are first");
        const int opponent = WH_TRY(opponent_in(event, *id, request.round));
        // So that they cannot go on to be their own opponent.
        event.players.at(*id).nick = nick;
        return club::report_result(event, {.players = {*id, opponent},
                                           .scores = {request.score, request.against},
                                           .round = request.round,
                                           .is_sure = request.sure});
      });
}

Result<Lookup> handle(const Caller& caller, const request::Direct& request) {
  const HostedEvent& club = *WH_TRY(directed_club(caller, request.key));
  return with_file(club, Direction{.request = request,
                                   .author = {.name = caller.user.nick + " as director",
                                              .time = caller.hall.moment.date},
                                   .upload = caller.client.record});
}

Result<Lookup> handle(const Caller& caller, const request::ShowLog& request) {
  return [file = WH_TRY(directed_club(caller, request.key))->file, request](Database& /*unused*/) {
    const std::vector<club::Entry>& entries = file->log().entries();
    reply::EventLog log;
    for (int number = std::min(request.before - 1, static_cast<int>(entries.size()));
         number > 0 && log.changes.size() < Limits::kListPage; --number) {
      const club::Entry& entry = entries[number - 1];
      log.changes.push_back({.number = number,
                             .time = entry.author.time,
                             .by = entry.author.name,
                             .what = entry.what,
                             .undone = entry.is_undone});
    }
    return reply_with(std::move(log));
  };
}

}  // namespace wordhall::protocol
