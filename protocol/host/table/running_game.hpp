#pragma once

#include <map>

#include "protocol/host/table/attendance.hpp"
#include "protocol/host/table/game.hpp"
#include "protocol/messages/requests.hpp"

namespace wordhall::protocol {

// A game under way with its clocks and polls, as a log of events. A call that fails has changed
// nothing. Times passed in never go back.
class RunningGame {
 public:
  static std::unique_ptr<RunningGame> begin(int table, GameSetup setup, Millis now);
  // Checks every event. Nothing follows from them until `resume`.
  static Result<std::unique_ptr<RunningGame>> restore(int table, GameSetup setup,
                                                      std::vector<TableEvent> log);
  // Clocks go on from the last stored event and polls get their full time again, so the time that
  // the host was down is charged to nobody.
  void resume(const std::map<int, Absence>& absences_by_seat, Millis now);

  [[nodiscard]] const GameSetup& setup() const { return *setup_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const GameStatus& status() const { return game_.status(); }
  [[nodiscard]] const Scoreboard& players() const { return status().players; }
  [[nodiscard]] const TableState& state() const { return state_; }
  [[nodiscard]] const std::vector<TableEvent>& log() const { return log_; }
  [[nodiscard]] const std::vector<Attendance>& attendance() const { return attendance_; }
  [[nodiscard]] bool has_ended() const { return state_.has_ended; }
  // As it stands, until the game has ended.
  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] std::optional<ClockTimes> clocks(Millis now) const;
  [[nodiscard]] std::optional<Seat> running_clock() const { return clocks_.running(); }
  [[nodiscard]] std::optional<Millis> poll_deadline(int poll) const;

  [[nodiscard]] std::optional<Seat> seat_of(const std::string& nick) const;
  [[nodiscard]] bool is_active(Seat seat) const { return !players()[seat].resigned; }
  [[nodiscard]] bool may_move(Seat seat) const;
  // To move or to vote.
  [[nodiscard]] bool awaits(Seat seat) const;
  // What follows the events: "turn", or "waiting" while nobody is to move. It is the same for all
  // who may not move.
  [[nodiscard]] Notice turn_notice(std::optional<Seat> viewer, Millis now) const;

  // A move that lets the play under review stand does both or neither.
  Result<> move(Seat seat, const request::Move& request, Millis now);
  // What to play should the turn run out.
  Result<> lay(Seat seat, const std::string& notation);
  Result<> resign(Seat seat, Millis now);
  Result<> stop(EndReason reason, Millis now);
  Result<> call_poll(Seat seat, PollSubject subject, Millis now);
  Result<> vote(Seat seat, int poll, bool yes, Millis now);
  // After an adjournment.
  void reconvene(Millis now);

  void arrive(Seat seat);
  // They are not here yet, through no fault of theirs.
  void expect(Seat seat, Millis now);
  void drop(Seat seat, Millis now);
  void leave(Seat seat, Millis now);
  void note_online(Seat seat) { attendance_[index(seat)].absence.came_online = true; }
  // Ends a game that nobody plays any more, as a loss for whoever stayed away.
  void abandon(Millis now);

  [[nodiscard]] std::optional<Millis> deadline() const;
  // Each deadline takes effect at its own time, however late it is noticed.
  void advance(Millis now);

 private:
  RunningGame(int table, GameSetup setup);

  [[nodiscard]] const TableRules& rules() const { return setup_->rules->table; }
  [[nodiscard]] bool is_running() const { return !has_ended() && state_.phase == Phase::kRunning; }
  [[nodiscard]] Result<> check_running() const;
  [[nodiscard]] SeatedPlayer player_at(Seat seat) const {
    return {.seat = seat, .player = setup_->players[index(seat)].nick};
  }
  [[nodiscard]] bool has_gone(Seat seat) const {
    return !is_active(seat) || attendance_[index(seat)].departed;
  }
  [[nodiscard]] std::optional<Millis> grace_end(const Attendance& attendance) const;
  [[nodiscard]] const Poll* word_poll() const;
  [[nodiscard]] bool move_would_accept(Seat seat, bool accept) const;

  Result<> accept_before_move(Seat seat, const request::Move& request, Millis now);
  Result<> command(Seat seat, const GameCommand& command, Millis now);
  void append(EventBody event, Millis now);
  void settle(Millis now);
  void depart(Seat seat, Millis now);
  void expire(Millis due);
  bool settle_one_poll(Millis now);
  void open_poll(Seat asker, const WordQuestion& question, Millis now);
  void close_poll(int number, bool yes, Seat objector, Millis now);
  [[nodiscard]] Result<> check_can_undo(Seat seat) const;
  void undo_last_move(Seat seat, Millis now);
  // Makes the game afresh from the events of the log that are not undone.
  Result<> replay_game();
  void start_poll_timers(Millis now);
  void set_phase(Phase phase, Millis now);

  int table_;
  std::shared_ptr<const GameSetup> setup_;
  Game game_;
  TableState state_;
  Clocks clocks_;
  std::vector<TableEvent> log_;
  std::vector<Attendance> attendance_;
  std::map<int, Millis> poll_deadlines_;
  std::string laid_;
};

}  // namespace wordhall::protocol
