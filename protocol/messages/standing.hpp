#pragma once

#include "protocol/messages/table_state.hpp"

namespace wordhall::protocol {

// Where a table's game stands, as one user may see it. Before the start it has only `away`.
struct GameStanding {
  std::optional<int> seq;  // Of the last event that it includes.
  std::optional<Seat> your_seat;
  std::optional<int> turn;
  std::optional<std::vector<Seat>> to_move;
  std::optional<ByName<int>> scores;
  std::optional<std::vector<std::string>> forfeited;
  std::optional<std::vector<std::string>> removed;
  std::optional<std::vector<std::string>> away;
  std::optional<std::vector<Poll>> polls;
  std::optional<ClockTimes> clocks;
  std::optional<Seat> running_clock;
  std::optional<std::int64_t> poll_clock;  // Milliseconds until a poll that awaits the user closes.
  FullPosition position;

  void fields(auto& f) {
    f("seq", seq, kFromOne);
    f("your_seat", your_seat);
    f("turn", turn, kFromOne);
    f("to_move", to_move);
    f("scores", scores);
    f("forfeited", forfeited);
    f("removed", removed);
    f("away", away);
    f("polls", polls);
    f("clocks", clocks, kTime);
    f("running_clock", running_clock);
    f("poll_clock", poll_clock, kTime);
    position.fields(f);
  }
};

}  // namespace wordhall::protocol
