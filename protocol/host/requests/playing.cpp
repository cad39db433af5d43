#include "protocol/host/requests/handlers.hpp"

namespace wordhall::protocol {
namespace {

// Does `act(game, seat)` for a player of a game that has started.
template <class Act>
Result<reply::Done> as_player(const Caller& caller, std::optional<int> named, Act act) {
  Table& table = *WH_TRY(caller.table(named));
  const Seat seat = WH_TRY(caller.seat_at(table));
  WH_TRY(act(*table.game(), seat));
  return done_at(table);
}

}  // namespace

Result<reply::Done> handle(const Caller& caller, const request::Move& request) {
  return as_player(caller, request.table, [&](RunningGame& game, Seat seat) {
    return game.move(seat, request, caller.now());
  });
}

Result<reply::Done> handle(const Caller& caller, const request::Lay& request) {
  return as_player(caller, request.table,
                   [&](RunningGame& game, Seat seat) { return game.lay(seat, request.move); });
}

Result<reply::Done> handle(const Caller& caller, const request::Resign& request) {
  return as_player(caller, request.table,
                   [&](RunningGame& game, Seat seat) { return game.resign(seat, caller.now()); });
}

Result<reply::Done> handle(const Caller& caller, const request::CallPoll& request) {
  return as_player(caller, request.table, [&](RunningGame& game, Seat seat) {
    return game.call_poll(seat, request.subject, caller.now());
  });
}

Result<reply::Done> handle(const Caller& caller, const request::Vote& request) {
  return as_player(caller, request.table, [&](RunningGame& game, Seat seat) {
    return game.vote(seat, request.poll, request.yes, caller.now());
  });
}

Result<reply::Done> handle(const Caller& caller, const request::End& request) {
  if (!WH_TRY(caller.own_table(request.table))->rules().table.owner_ends) {
    return fail("not-allowed",
                "under these rules the owner cannot end the game; you can resign, or ask to "
                "adjourn or abort it");
  }
  return as_player(caller, request.table, [&](RunningGame& game, Seat) {
    return game.stop(EndReason::kOwner, caller.now());
  });
}

}  // namespace wordhall::protocol
