#include "protocol/host/table/standing.hpp"

namespace wordhall::protocol {

GameStanding standing_of(const RunningGame& game, std::optional<Seat> viewer, Millis now) {
  const Outcome outcome = game.outcome();
  GameStanding standing{.seq = game.state().events,
                        .your_seat = viewer,
                        .turn = game.players().turns_taken + 1,
                        .scores = outcome.scores,
                        .forfeited = outcome.forfeited,
                        .removed = outcome.removed,
                        .clocks = game.clocks(now),
                        .running_clock = game.running_clock()};
  std::vector<Seat>& to_move = standing.to_move.emplace();
  std::vector<std::string>& away = standing.away.emplace();
  for (const Seat seat : game.players().active_seats()) {
    if (game.may_move(seat)) to_move.push_back(seat);
    if (game.attendance()[index(seat)].away) away.push_back(game.setup().players[index(seat)].nick);
  }
  std::vector<Poll>& polls = standing.polls.emplace();
  for (const auto& [number, poll] : game.state().polls) {
    polls.push_back(poll);
    const std::optional<Millis> due = game.poll_deadline(number);
    if (viewer && poll.awaits(*viewer) && due && !standing.poll_clock)
      standing.poll_clock = *due - now;
  }
  standing.position =
      std::visit([](const auto& view) { return view.full_position(); }, game.game().view(viewer));
  return standing;
}

}  // namespace wordhall::protocol
