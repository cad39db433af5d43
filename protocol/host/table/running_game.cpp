#include "protocol/host/table/running_game.hpp"

#include "protocol/games/common/translation.hpp"
#include "protocol/messages/undoing.hpp"

// The log, the clocks and the moves. Polls and absences have files of their own.

namespace wordhall::protocol {
namespace {

Result<> check_turn(std::optional<int> meant_for, int first, int last) {
  if (!meant_for || (*meant_for >= first && *meant_for <= last)) return {};
  return fail("wrong-turn", "that move was for turn {}, but this is turn {}", *meant_for, first);
}

}  // namespace

RunningGame::RunningGame(int table, GameSetup setup)
    : table_(table),
      setup_(std::make_shared<const GameSetup>(std::move(setup))),
      game_(setup_),
      clocks_(rules(), setup_->players.size(), !takes_turns(setup_->rules->game)),
      attendance_(setup_->players.size()) {}

std::unique_ptr<RunningGame> RunningGame::begin(int table, GameSetup setup, Millis now) {
  std::unique_ptr<RunningGame> running(new RunningGame(table, std::move(setup)));
  for (EventBody& event : running->game_.begin()) running->append(std::move(event), now);
  running->settle(now);
  return running;
}

Result<std::unique_ptr<RunningGame>> RunningGame::restore(int table, GameSetup setup,
                                                          std::vector<TableEvent> log) {
  std::unique_ptr<RunningGame> running(new RunningGame(table, std::move(setup)));
  const auto* started = log.empty() ? nullptr : log.front().as<notice::Started>();
  if (started == nullptr) return fail("", "its first event is missing");
  if (started->players != running->setup().nicks())
    return fail("", "its players are not those who started it");
  running->log_ = std::move(log);
  for (TableEvent& event : running->log_) {
    event.table = table;
    if (event.as<notice::Unknown>() != nullptr)
      return fail("", "event {} is of no known kind", event.seq);
    WH_TRY(running->state_.evolve(event));
  }
  WH_TRY(running->replay_game());
  const auto* ended = running->log_.back().as<notice::Ended>();
  if (ended != nullptr && ended->outcome.scores != running->outcome().scores)
    return fail("", "its events do not add up to its scores");
  return running;
}

Result<> RunningGame::replay_game() {
  const std::set<int> undone = undone_events(log_);
  game_ = Game(setup_);
  for (const TableEvent& event : log_) {
    if (undone.contains(event.seq)) continue;
    if (const Result<> followed = game_.restore(event.body); !followed)
      return fail("", "event {}: {}", event.seq, followed.error().message);
  }
  return {};
}

void RunningGame::resume(const std::map<int, Absence>& absences_by_seat, Millis now) {
  for (const auto& [seat, absence] : absences_by_seat) {
    if (seat >= 0 && seat < std::ssize(attendance_)) attendance_[seat].absence = absence;
  }
  clocks_.set(state_.clocks);
  start_poll_timers(now);
  settle(now);
}

Outcome RunningGame::outcome() const {
  const std::vector<std::string> nicks = setup_->nicks();
  Outcome outcome = outcome_of(players(), nicks);
  outcome.removed = state_.removed(rules(), nicks);
  return outcome;
}

std::optional<ClockTimes> RunningGame::clocks(Millis now) const {
  if (rules().clock == ClockKind::kNone) return {};
  return clocks_.left(now);
}

std::optional<Seat> RunningGame::seat_of(const std::string& nick) const {
  const auto found = std::ranges::find(setup_->players, nick, &Player::nick);
  if (found == setup_->players.end()) return {};
  return static_cast<Seat>(found - setup_->players.begin());
}

bool RunningGame::may_move(Seat seat) const {
  return is_running() && std::ranges::count(status().may_move, seat) > 0;
}

bool RunningGame::awaits(Seat seat) const {
  const auto votes = [&](const auto& entry) { return entry.second.awaits(seat); };
  return may_move(seat) || std::ranges::any_of(state_.polls, votes);
}

Notice RunningGame::turn_notice(std::optional<Seat> viewer, Millis now) const {
  const std::optional<Seat> mover = takes_turns(setup_->rules->game) ? players().to_move : viewer;
  if (!mover || !may_move(*mover)) return notice::Waiting{.table = table_, .clocks = clocks(now)};
  notice::Turn turn{.table = table_,
                    .mover = player_at(*mover),
                    .turn = players().turns_taken + 1,
                    .position = game_.brief_position(viewer),
                    .clocks = clocks(now)};
  for (const Player& player : setup_->players)
    turn.scores.emplace_back(player.nick, players()[static_cast<Seat>(turn.scores.size())].score);
  return turn;
}

Result<> RunningGame::check_running() const {
  if (has_ended()) return fail("game-over", "the game is over");
  if (!is_running()) return fail("not-running", "the game is {}", kPhases.name(state_.phase));
  return {};
}

// In a slow game, the next player's move is a poll's deadline.
bool RunningGame::move_would_accept(Seat seat, bool accept) const {
  const Poll* poll = word_poll();
  if (poll == nullptr || !is_running() || !is_active(seat) || seat == players().to_move)
    return false;
  if (rules().slow) return poll->subject != PollSubject::kKeep;
  return accept && poll->subject == PollSubject::kChallenge &&
         std::ranges::all_of(poll->waiting_for,
                             [&](Seat voter) { return voter == seat || has_gone(voter); });
}

// Lets the play stand only once the move has been made on a copy of the game.
Result<> RunningGame::accept_before_move(Seat seat, const request::Move& request, Millis now) {
  Game trial = game_;
  // One move may have raised several questions.
  while (trial.status().question)
    WH_TRY(trial.act(players().to_move, Verdict{.yes = true, .objector = seat}));
  const Scoreboard after = trial.status().players;
  WH_TRY(check_turn(request.turn, players().turns_taken + 1, after.turns_taken + 1));
  if (after.ending)
    return fail("under-review", "the last play would end the game, so vote on it instead");
  if (after.to_move != seat)
    return fail("under-review", "the last play is under review, and the next turn is not yours");
  WH_TRY(trial.act(seat, MakeMove{request.move}));

  while (const Poll* poll = word_poll()) {
    const int number = poll->number;
    if (request.accept == true && poll->awaits(seat)) assure(vote(seat, number, true, now));
    if (state_.polls.contains(number)) close_poll(number, true, seat, now);
    settle(now);
  }
  return {};
}

Result<> RunningGame::move(Seat seat, const request::Move& request, Millis now) {
  const bool accept = request.accept.value_or(false);
  if (move_would_accept(seat, accept)) {
    WH_TRY(accept_before_move(seat, request, now));
  } else {
    const int turn = players().turns_taken + 1;
    const bool looks_ahead = status().question && (accept || rules().slow);
    WH_TRY(check_turn(request.turn, turn, looks_ahead ? turn + 1 : turn));
    WH_TRY(check_running());
  }
  WH_TRY(command(seat, MakeMove{request.move}, now));
  for (const auto& [number, poll] : std::map(state_.polls)) {
    if (rules().slow && !is_about_words(poll.subject) && poll.awaits(seat))
      close_poll(number, false, seat, now);
  }
  settle(now);
  return {};
}

Result<> RunningGame::lay(Seat seat, const std::string& notation) {
  WH_TRY(check_running());
  if (!rules().timeout_submits) return fail("not-allowed", "here a turn that runs out is a pass");
  if (seat != players().to_move) return fail("out-of-turn", "it is not your turn");
  laid_ = notation;
  return {};
}

Result<> RunningGame::resign(Seat seat, Millis now) {
  WH_TRY(command(seat, Resign{}, now));
  settle(now);
  return {};
}

Result<> RunningGame::stop(EndReason reason, Millis now) {
  WH_TRY(command(players().to_move, Stop{reason}, now));
  settle(now);
  return {};
}

void RunningGame::reconvene(Millis now) {
  set_phase(Phase::kRunning, now);
  settle(now);
}

std::optional<Millis> RunningGame::deadline() const {
  if (has_ended()) return {};
  std::optional<Millis> first = clocks_.deadline();
  for (const auto& [number, due] : poll_deadlines_) first = earlier(first, due);
  for (const Attendance& attendance : attendance_) first = earlier(first, grace_end(attendance));
  return first;
}

void RunningGame::advance(Millis now) {
  for (auto due = deadline(); due && *due <= now; due = deadline()) {
    expire(*due);
    settle(*due);
  }
}

void RunningGame::expire(Millis due) {
  for (const auto& [number, time] : poll_deadlines_) {
    if (time != due) continue;
    // Silence accepts a word, and rejects anything else.
    close_poll(number, is_about_words(state_.polls.at(number).subject), players().to_move, due);
    return;
  }
  for (std::size_t seat = 0; seat < attendance_.size(); ++seat) {
    if (grace_end(attendance_[seat]) != due) continue;
    depart(static_cast<Seat>(seat), due);
    return;
  }
  const GameCommand flag_fall = clocks_.running_out_loses()
                                    ? GameCommand(Resign{EndReason::kTime})
                                    : RunOutOfTime{.laid = std::exchange(laid_, "")};
  assure(command(players().to_move, flag_fall, due));
}

Result<> RunningGame::command(Seat seat, const GameCommand& command, Millis now) {
  const Seat mover = players().to_move;
  const int turns = players().turns_taken;
  std::vector<EventBody> events = WH_TRY(game_.act(seat, command, clocks_.penalties(now)));
  clocks_.run({}, now);
  if (players().turns_taken != turns) clocks_.end_turn(mover);
  if (players().turns_taken != turns || players().to_move != mover) laid_.clear();
  for (EventBody& event : events) append(std::move(event), now);
  return {};
}

void RunningGame::append(EventBody event, Millis now) {
  assure(state_.evolve(log_.emplace_back(TableEvent{.table = table_,
                                                    .seq = state_.events + 1,
                                                    .clocks = clocks(now),
                                                    .body = std::move(event)})));
}

// Opens and closes polls until nothing more follows, and sets the right clock running.
void RunningGame::settle(Millis now) {
  while (!has_ended() && settle_one_poll(now)) {
  }
  const bool is_timed = is_running() && !status().question;
  clocks_.run(is_timed ? std::optional(players().to_move) : std::nullopt, now);
}

void RunningGame::set_phase(Phase phase, Millis now) {
  clocks_.run({}, now);
  for (Attendance& attendance : attendance_) attendance.absence.came_online = false;
  append(notice::PhaseChanged{.phase = phase}, now);
  start_poll_timers(now);
}

}  // namespace wordhall::protocol
