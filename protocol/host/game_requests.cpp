#include <climits>

#include "protocol/host/requests.hpp"

namespace wordhall::protocol {
namespace {

// Does `act(sitting, seat)` for a player of a game that has started.
template <class Act>
Result<Json> as_player(const Request& request, Act act) {
  const Table& table = *WH_TRY(request.table());
  Sitting* sitting = table.sitting();
  const auto seat = sitting != nullptr ? sitting->seat_of(request.user.nick) : std::nullopt;
  if (!seat && table.seats_player(request.user.nick))
    return fail("not-started", "the game has not started");
  if (!seat) return fail("not-seated", "you have no seat at this table");
  WH_TRY(act(*sitting, *seat));
  return Json{{"table", table.settings().id}};
}

Result<Json> make_move(const Request& request) {
  return as_player(request, [&](Sitting& sitting, Seat seat) -> Result<> {
    const int turn = WH_TRY(json::integer(request.fields, "turn", 1, INT_MAX, 0));
    const std::string notation = WH_TRY(json::string(request.fields, "move"));
    const bool accept = WH_TRY(json::boolean(request.fields, "accept", false));
    return sitting.move(seat,
                        {.notation = notation,
                         .turn = turn > 0 ? std::optional(turn) : std::nullopt,
                         .accept = accept},
                        request.now());
  });
}

Result<Json> lay(const Request& request) {
  const std::string move = WH_TRY(json::string(request.fields, "move"));
  return as_player(request, [&](Sitting& sitting, Seat seat) { return sitting.lay(seat, move); });
}

Result<Json> resign(const Request& request) {
  return as_player(
      request, [&](Sitting& sitting, Seat seat) { return sitting.resign(seat, request.now()); });
}

Result<Json> call_poll(const Request& request) {
  const std::string subject = WH_TRY(json::string(request.fields, "subject"));
  return as_player(request, [&](Sitting& sitting, Seat seat) {
    return sitting.call_poll(seat, subject, request.now());
  });
}

Result<Json> vote(const Request& request) {
  const int poll = WH_TRY(json::integer(request.fields, "poll", 1, INT_MAX));
  const bool yes = WH_TRY(json::boolean(request.fields, "yes"));
  return as_player(request, [&](Sitting& sitting, Seat seat) {
    return sitting.vote(seat, poll, yes, request.now());
  });
}

Result<Json> end_game(const Request& request) {
  if (!WH_TRY(request.own_table())->rules().table.owner_ends) {
    return fail("not-allowed",
                "under these rules the owner cannot end the game; you can resign, or ask to "
                "adjourn or abort it");
  }
  return as_player(request, [&](Sitting& sitting, Seat) {
    return sitting.stop(EndReason::kOwner, request.now());
  });
}

}  // namespace

Handlers game_requests() {
  return {{"move", make_move}, {"lay", lay},   {"resign", resign},
          {"poll", call_poll}, {"vote", vote}, {"end", end_game}};
}

}  // namespace wordhall::protocol
