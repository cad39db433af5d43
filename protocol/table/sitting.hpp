#pragma once

#include <functional>
#include <map>
#include <memory>

#include "protocol/messages/table_state.hpp"
#include "protocol/table/absence.hpp"
#include "protocol/table/clocks.hpp"
#include "protocol/table/game.hpp"

namespace wordhall::protocol {

// A game under way with its clocks and polls, as a log of events. Times passed in never go back.
class Sitting {
 public:
  static std::unique_ptr<Sitting> begin(Fixture fixture, Millis now);
  // Clocks go on from the last stored event and polls get their full time again, so the time that
  // the host was down is charged to nobody.
  static Result<std::unique_ptr<Sitting>> restore(Fixture fixture, std::vector<Json> log,
                                                  Millis now);

  [[nodiscard]] const Fixture& fixture() const { return fixture_; }
  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const Game::Status& status() const { return status_; }
  [[nodiscard]] const TableState& state() const { return state_; }
  [[nodiscard]] const std::vector<Json>& log() const { return log_; }
  [[nodiscard]] std::optional<Seat> seat_of(const std::string& nick) const;
  [[nodiscard]] bool is_active(Seat seat) const {
    return std::ranges::count(status_.active, seat) > 0;
  }
  // To move or to vote.
  [[nodiscard]] bool awaits(Seat seat) const;
  // The notice that follows the events: "turn", or "waiting" while nobody is to move.
  [[nodiscard]] Json turn(std::optional<Seat> viewer, Millis now) const;

  // The nicknames of those who left under rules that remove their scores.
  [[nodiscard]] std::vector<std::string> removed() const;

  struct MoveRequest {
    std::string notation;
    std::optional<int> turn;
    bool accept = false;  // It is also a yes to the open challenge poll.
  };
  // A move that lets the play under review stand does both or neither.
  Result<> move(Seat seat, const MoveRequest& request, Millis now);
  // What to play should the turn run out.
  Result<> lay(Seat seat, const std::string& notation);
  Result<> resign(Seat seat, Millis now);
  Result<> stop(EndReason reason, Millis now);
  // `subject` is pause, resume, adjourn or abort.
  Result<> call_poll(Seat seat, const std::string& subject, Millis now);
  Result<> vote(Seat seat, int poll, bool yes, Millis now);
  void reconvene(Millis now);

  void arrive(Seat seat);
  // They are not here yet, through no fault of theirs.
  void expect(Seat seat, Millis now);
  void drop(Seat seat, Millis now);
  void leave(Seat seat, Millis now);
  void note_online(Seat seat) { absences_[index(seat)].came_online = true; }
  [[nodiscard]] const std::vector<Absence>& absences() const { return absences_; }
  void recall(const std::map<int, Absence>& by_seat);
  // Ends a game that nobody plays any more, as a loss for whoever stayed away.
  void abandon(Millis now);

  [[nodiscard]] std::optional<Millis> deadline() const;
  // Each deadline takes effect at its own time, however late it is noticed.
  void advance(Millis now);

 private:
  struct Attendance {
    std::optional<Millis> away_since;
    bool departed = false;  // Said so, or stayed away past the grace period.
    bool away = false;      // For any reason, even one that costs nothing.
  };

  explicit Sitting(Fixture fixture);
  [[nodiscard]] const TableRules& rules() const { return fixture_.rules.table; }
  [[nodiscard]] Result<> check_running() const;
  [[nodiscard]] Json about(const char* kind, Seat seat) const;
  [[nodiscard]] std::optional<Millis> grace_end(const Attendance& attendance) const;
  [[nodiscard]] std::optional<int> word_poll() const;
  [[nodiscard]] bool has_gone(Seat seat) const {
    return !is_active(seat) || attendance_[index(seat)].departed;
  }
  [[nodiscard]] bool move_would_accept(Seat seat, bool accept) const;
  [[nodiscard]] std::vector<Seat> active_where(const std::function<bool(Seat)>& holds) const;
  [[nodiscard]] std::vector<Seat> absent_from_running_game() const;
  [[nodiscard]] std::vector<Seat> absent_from_stopped_game() const;

  Result<> accept_before_move(Seat seat, const MoveRequest& request, Millis now);
  void depart(Seat seat, Millis now);
  Result<> command(Seat seat, const Game::Command& command, Millis now);
  void append(Json event, Millis now);
  void settle(Millis now);
  bool settle_one_poll(Millis now);
  void set_phase(Phase phase, Millis now);
  void open_poll(Json event, const Game::Query& query, Millis now);
  void start_poll_timers(Millis now);
  void close_poll(int number, bool yes, Seat objector, Millis now);
  void expire(Millis due);

  Fixture fixture_;
  std::unique_ptr<Game> game_;
  Game::Status status_;
  TableState state_;
  Clocks clocks_;
  std::vector<Json> log_;
  std::vector<Attendance> attendance_;
  std::vector<Absence> absences_;
  std::map<int, Millis> poll_deadlines_;
  std::string laid_;
};

}  // namespace wordhall::protocol
