#include "protocol/host/table/running_game.hpp"

namespace wordhall::protocol {

void RunningGame::arrive(Seat seat) {
  Attendance& attendance = attendance_[index(seat)];
  attendance = {.absence = attendance.absence};
  attendance.absence.left_first = false;
}

void RunningGame::expect(Seat seat, Millis now) {
  Attendance& attendance = attendance_[index(seat)];
  attendance.away = true;
  if (!attendance.departed && !attendance.away_since) attendance.away_since = now;
}

void RunningGame::drop(Seat seat, Millis now) {
  if (state_.phase != Phase::kAdjourned) attendance_[index(seat)].absence.has_dropped = true;
  expect(seat, now);
}

void RunningGame::leave(Seat seat, Millis now) {
  if (state_.phase == Phase::kAdjourned || has_ended()) return;
  const auto has_gone_before = [&](Seat other) {
    return other != seat && attendance_[index(other)].away;
  };
  if (std::ranges::none_of(players().active_seats(), has_gone_before))
    attendance_[index(seat)].absence.left_first = true;
  depart(seat, now);
}

void RunningGame::depart(Seat seat, Millis now) {
  const bool keeps_seat = rules().leaver == Leaver::kKeepsSeat;
  Attendance& attendance = attendance_[index(seat)];
  attendance = {
      .away = true, .departed = !(keeps_seat && rules().slow), .absence = attendance.absence};
  attendance.absence.has_dropped = true;
  if (!keeps_seat) {
    std::ignore = command(seat, Resign{EndReason::kLeft}, now);
    // Bots alone might never end a game that waits for its owner's word.
    const auto is_bot = [&](Seat other) { return setup_->players[index(other)].bot; };
    if (std::ranges::all_of(players().active_seats(), is_bot))
      std::ignore = command(seat, Stop{EndReason::kLeft}, now);
  }
  settle(now);
}

std::optional<Millis> RunningGame::grace_end(const Attendance& attendance) const {
  if (!attendance.away_since || rules().slow || state_.phase == Phase::kAdjourned) return {};
  return *attendance.away_since + from_seconds(rules().grace_seconds);
}

void RunningGame::abandon(Millis now) {
  // A request to pause or abort holds nothing up, so it shifts no blame.
  const auto is_awaited = [this, poll = word_poll()](Seat seat) {
    return poll != nullptr ? poll->awaits(seat) : may_move(seat);
  };
  const auto is_person = [this](Seat seat) { return !setup_->players[index(seat)].bot; };
  const Seats active = players().active_seats();
  std::vector<Seat> absent =
      state_.phase == Phase::kRunning
          ? absent_from_running_game(active, attendance_, is_awaited, rules().slow)
          : absent_from_stopped_game(active, attendance_, is_person);
  if (std::ssize(absent) == active.size()) absent.clear();
  for (const Seat seat : absent) std::ignore = command(seat, Resign{EndReason::kLeft}, now);
  // The scores as they stand decide among any who remain.
  std::ignore = stop(EndReason::kLeft, now);
}

}  // namespace wordhall::protocol
