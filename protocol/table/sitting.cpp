#include "protocol/table/sitting.hpp"

namespace wordhall::protocol {
namespace {

// What an unanswered poll comes to: a word is accepted, and anything else rejected.
bool answer_at_deadline(const Poll& poll) { return !poll.words.empty(); }

Result<> check_turn(std::optional<int> meant_for, int first, int last) {
  if (!meant_for || (*meant_for >= first && *meant_for <= last)) return {};
  return fail("wrong-turn", "that move was for turn {}, but this is turn {}", *meant_for, first);
}

}  // namespace

Sitting::Sitting(Fixture fixture)
    : fixture_(std::move(fixture)),
      game_(make_game(fixture_)),
      clocks_(rules(), fixture_.players.size(), game_->status().all_at_once.has_value()),
      attendance_(fixture_.players.size()),
      absences_(fixture_.players.size()) {}

std::unique_ptr<Sitting> Sitting::begin(Fixture fixture, Millis now) {
  std::unique_ptr<Sitting> sitting(new Sitting(std::move(fixture)));
  std::vector<Json> events = sitting->game_->begin();
  Json& bots = events.front()["bots"] = Json::array();
  for (const Player& player : sitting->fixture_.players) {
    if (player.bot) bots.push_back(player.nick);
  }
  for (Json& event : events) sitting->append(std::move(event), now);
  sitting->status_ = sitting->game_->status();
  sitting->settle(now);
  return sitting;
}

Result<std::unique_ptr<Sitting>> Sitting::restore(Fixture fixture, std::vector<Json> log,
                                                  Millis now) {
  std::unique_ptr<Sitting> sitting(new Sitting(std::move(fixture)));
  for (const Json& event : log) {
    WH_TRY(sitting->game_->restore(seen_from({}, event, true)));
    WH_TRY(sitting->state_.evolve(event, static_cast<int>(sitting->attendance_.size())));
  }
  if (log.empty()) return fail("bad-store", "it has no events");
  sitting->log_ = std::move(log);
  sitting->status_ = sitting->game_->status();
  sitting->clocks_.set(sitting->state_.clocks);
  sitting->start_poll_timers(now);
  sitting->settle(now);
  return sitting;
}

std::optional<Seat> Sitting::seat_of(const std::string& nick) const {
  const auto found = std::ranges::find(fixture_.players, nick, &Player::nick);
  if (found == fixture_.players.end()) return {};
  return static_cast<Seat>(found - fixture_.players.begin());
}

bool Sitting::awaits(Seat seat) const {
  const auto votes = [&](const auto& entry) { return entry.second.awaits(seat); };
  const bool may_move = status_.all_at_once ? std::ranges::count(*status_.all_at_once, seat) > 0
                                            : status_.to_move == seat;
  return std::ranges::any_of(state_.polls, votes) ||
         (check_running() && !status_.query && may_move);
}

Json Sitting::about(const char* kind, Seat seat) const {
  return {{"event", kind}, {"seat", index(seat)}, {"player", fixture_.players[index(seat)].nick}};
}

Json Sitting::turn(std::optional<Seat> viewer, Millis now) const {
  const bool is_onlooker =
      status_.all_at_once && (!viewer || std::ranges::count(*status_.all_at_once, *viewer) == 0);
  Json notice = {{"event", "waiting"}};
  if (check_running() && !status_.query && !is_onlooker) {
    notice = about("turn", status_.all_at_once ? viewer.value_or(Seat{}) : status_.to_move);
    notice["turn"] = status_.turns_taken + 1;
    notice.update(game_->summary(viewer));
  }
  if (rules().clock != ClockKind::kNone) notice["clocks"] = clocks_.left(now);
  return notice;
}

Result<> Sitting::check_running() const {
  if (status_.outcome) return fail("game-over", "the game is over");
  if (state_.phase != Phase::kRunning)
    return fail("not-running", "the game is {}", kPhases.name(state_.phase));
  return {};
}

std::vector<std::string> Sitting::removed() const {
  return state_.removed(rules(), fixture_.nicks());
}

// In a slow game, the next player's move is a poll's deadline.
bool Sitting::move_would_accept(Seat seat, bool accept) const {
  const auto number = word_poll();
  if (!number || !check_running() || !is_active(seat) || seat == status_.to_move) return false;
  const Poll& poll = state_.polls.at(*number);
  if (rules().slow) return poll.subject != "keep";
  return accept && poll.subject == "challenge" &&
         std::ranges::all_of(poll.waiting_for,
                             [&](Seat voter) { return voter == seat || has_gone(voter); });
}

// Lets the play stand only once the move has been made on a copy of the game.
Result<> Sitting::accept_before_move(Seat seat, const MoveRequest& request, Millis now) {
  const std::unique_ptr<Game> trial = game_->copy();
  // In the game of letters, each claim is a question of its own.
  while (trial->status().query)
    WH_TRY(trial->act(status_.to_move, Verdict{.yes = true, .objector = seat}, {}));
  const Game::Status after = trial->status();
  WH_TRY(check_turn(request.turn, status_.turns_taken + 1, after.turns_taken + 1));
  if (after.outcome)
    return fail("under-review", "the last play would end the game, so vote on it instead");
  if (after.to_move != seat)
    return fail("under-review", "the last play is under review, and the next turn is not yours");
  WH_TRY(trial->act(seat, Game::Turn{.notation = request.notation}, {}));

  while (const auto poll = word_poll()) {
    if (request.accept && state_.polls.at(*poll).awaits(seat)) assure(vote(seat, *poll, true, now));
    if (state_.polls.contains(*poll)) close_poll(*poll, true, seat, now);
    settle(now);
  }
  return {};
}

Result<> Sitting::move(Seat seat, const MoveRequest& request, Millis now) {
  if (move_would_accept(seat, request.accept)) {
    WH_TRY(accept_before_move(seat, request, now));
  } else {
    const int turn = status_.turns_taken + 1;
    const bool looks_ahead = status_.query && (request.accept || rules().slow);
    WH_TRY(check_turn(request.turn, turn, looks_ahead ? turn + 1 : turn));
    WH_TRY(check_running());
  }
  WH_TRY(command(seat, Game::Turn{.notation = request.notation}, now));
  for (const auto& [number, poll] : std::map(state_.polls)) {
    if (rules().slow && poll.words.empty() && poll.awaits(seat))
      close_poll(number, false, seat, now);
  }
  settle(now);
  return {};
}

Result<> Sitting::lay(Seat seat, const std::string& notation) {
  WH_TRY(check_running());
  if (!rules().timeout_submits) return fail("not-allowed", "here a turn that runs out is a pass");
  if (seat != status_.to_move) return fail("out-of-turn", "it is not your turn");
  laid_ = notation;
  return {};
}

Result<> Sitting::resign(Seat seat, Millis now) {
  WH_TRY(command(seat, Resign{}, now));
  settle(now);
  return {};
}

Result<> Sitting::stop(EndReason reason, Millis now) {
  WH_TRY(command(status_.to_move, Stop{reason}, now));
  settle(now);
  return {};
}

Result<> Sitting::call_poll(Seat seat, const std::string& subject, Millis now) {
  if (subject != "pause" && subject != "resume" && subject != "adjourn" && subject != "abort") {
    return fail("bad-field", "a poll's subject is pause, resume, adjourn or abort");
  }
  if (!is_active(seat)) return fail("resigned", "you are no longer in this game");
  if (subject == "pause" || state_.phase == Phase::kAdjourned) WH_TRY(check_running());
  if (subject == "resume" && state_.phase != Phase::kPaused)
    return fail("not-paused", "the game is not paused");
  if (state_.polls.size() > (word_poll() ? 1 : 0))
    return fail("poll-open", "another poll must be settled first");
  Game::Query query{.subject = subject, .voters = status_.active};
  std::erase(query.voters, seat);
  open_poll(about("poll", seat), query, now);
  settle(now);
  return {};
}

Result<> Sitting::vote(Seat seat, int poll, bool yes, Millis now) {
  const auto found = state_.polls.find(poll);
  if (found == state_.polls.end() || !found->second.awaits(seat))
    return fail("no-vote", "no such poll awaits your vote");
  if (!found->second.words.empty()) WH_TRY(check_running());
  Json event = about("voted", seat);
  event.update({{"poll", poll}, {"subject", found->second.subject}, {"yes", yes}});
  append(std::move(event), now);
  if (!yes) close_poll(poll, false, seat, now);
  settle(now);
  return {};
}

void Sitting::reconvene(Millis now) {
  set_phase(Phase::kRunning, now);
  settle(now);
}

void Sitting::arrive(Seat seat) {
  attendance_[index(seat)] = {};
  absences_[index(seat)].left_first = false;
}

void Sitting::expect(Seat seat, Millis now) {
  Attendance& attendance = attendance_[index(seat)];
  attendance.away = true;
  if (!attendance.departed && !attendance.away_since) attendance.away_since = now;
}

void Sitting::drop(Seat seat, Millis now) {
  if (state_.phase != Phase::kAdjourned) absences_[index(seat)].has_dropped = true;
  expect(seat, now);
}

void Sitting::leave(Seat seat, Millis now) {
  if (state_.phase == Phase::kAdjourned || status_.outcome) return;
  const auto has_gone_before = [&](Seat other) {
    return other != seat && attendance_[index(other)].away;
  };
  if (active_where(has_gone_before).empty()) absences_[index(seat)].left_first = true;
  depart(seat, now);
}

void Sitting::depart(Seat seat, Millis now) {
  const bool keeps_seat = rules().leaver == Leaver::kKeepsSeat;
  attendance_[index(seat)] = {.departed = !(keeps_seat && rules().slow), .away = true};
  absences_[index(seat)].has_dropped = true;
  if (!keeps_seat) {
    std::ignore = command(seat, Resign{EndReason::kLeft}, now);
    // Bots alone might never end a game that waits for its owner's word.
    const auto is_bot = [&](Seat other) { return fixture_.players[index(other)].bot; };
    if (std::ranges::all_of(status_.active, is_bot))
      std::ignore = command(seat, Stop{EndReason::kLeft}, now);
  }
  settle(now);
}

void Sitting::recall(const std::map<int, Absence>& by_seat) {
  for (const auto& [seat, absence] : by_seat) {
    if (seat >= 0 && seat < std::ssize(absences_)) absences_[seat] = absence;
  }
}

std::vector<Seat> Sitting::active_where(const std::function<bool(Seat)>& holds) const {
  std::vector<Seat> seats;
  std::ranges::copy_if(status_.active, std::back_inserter(seats), holds);
  return seats;
}

std::vector<Seat> Sitting::absent_from_running_game() const {
  const auto left_first = [&](Seat seat) { return absences_[index(seat)].left_first; };
  if (auto leavers = active_where(left_first); !leavers.empty()) return leavers;

  // A request to pause or abort holds nothing up, so it shifts no blame.
  const auto poll = word_poll();
  const auto is_awaited = [&](Seat seat) {
    if (poll) return state_.polls.at(*poll).awaits(seat);
    return status_.all_at_once ? std::ranges::count(*status_.all_at_once, seat) > 0
                               : seat == status_.to_move;
  };
  const auto has_dropped = [&](Seat seat) { return absences_[index(seat)].has_dropped; };
  const auto is_away = [&](Seat seat) {
    return attendance_[index(seat)].away && has_dropped(seat);
  };
  const auto has_stayed = [&](Seat seat) { return is_awaited(seat) && !has_dropped(seat); };
  if (rules().slow || active_where(has_stayed).empty() || active_where(is_away).empty())
    return active_where(is_awaited);
  return active_where(
      [&](Seat seat) { return is_away(seat) || (is_awaited(seat) && has_dropped(seat)); });
}

std::vector<Seat> Sitting::absent_from_stopped_game() const {
  const auto is_person = [&](Seat seat) { return !fixture_.players[index(seat)].bot; };
  std::vector<Seat> people = active_where(is_person);
  if (people.size() == 1) return people;
  std::vector<Seat> absent = active_where(
      [&](Seat seat) { return is_person(seat) && !absences_[index(seat)].came_online; });
  if (absent == people) absent.clear();
  return absent;
}

void Sitting::abandon(Millis now) {
  std::vector<Seat> absent =
      state_.phase == Phase::kRunning ? absent_from_running_game() : absent_from_stopped_game();
  if (absent == status_.active) absent.clear();
  for (const Seat seat : absent) std::ignore = command(seat, Resign{EndReason::kLeft}, now);
  // The scores as they stand decide among any who remain.
  std::ignore = stop(EndReason::kLeft, now);
}

std::optional<Millis> Sitting::grace_end(const Attendance& attendance) const {
  if (!attendance.away_since || rules().slow || state_.phase == Phase::kAdjourned) return {};
  return *attendance.away_since + from_seconds(rules().grace_seconds);
}

std::optional<Millis> Sitting::deadline() const {
  if (status_.outcome) return {};
  std::optional<Millis> first = clocks_.deadline();
  for (const auto& [number, due] : poll_deadlines_) first = earlier(first, due);
  for (const Attendance& attendance : attendance_) first = earlier(first, grace_end(attendance));
  return first;
}

void Sitting::advance(Millis now) {
  for (auto due = deadline(); due && *due <= now; due = deadline()) {
    expire(*due);
    settle(*due);
  }
}

void Sitting::expire(Millis due) {
  for (const auto& [number, time] : poll_deadlines_) {
    if (time != due) continue;
    close_poll(number, answer_at_deadline(state_.polls.at(number)), status_.to_move, due);
    return;
  }
  for (std::size_t seat = 0; seat < attendance_.size(); ++seat) {
    if (grace_end(attendance_[seat]) != due) continue;
    depart(static_cast<Seat>(seat), due);
    return;
  }
  const Game::Command flag_fall =
      clocks_.running_out_loses()
          ? Game::Command(Resign{EndReason::kTime})
          : Game::Turn{.notation = std::exchange(laid_, ""), .timed_out = true};
  assure(command(status_.to_move, flag_fall, due));
}

Result<> Sitting::command(Seat seat, const Game::Command& command, Millis now) {
  std::vector<Json> events = WH_TRY(game_->act(seat, command, clocks_.penalties(now)));
  const Game::Status before = std::exchange(status_, game_->status());
  clocks_.run({}, now);
  if (status_.turns_taken != before.turns_taken) clocks_.end_turn(before.to_move);
  if (status_.turns_taken != before.turns_taken || status_.to_move != before.to_move) laid_.clear();
  for (Json& event : events) append(std::move(event), now);
  return {};
}

void Sitting::append(Json event, Millis now) {
  event["seq"] = log_.size() + 1;
  if (rules().clock != ClockKind::kNone) event["clocks"] = clocks_.left(now);
  assure(state_.evolve(event, static_cast<int>(attendance_.size())));
  log_.push_back(std::move(event));
}

// Opens and closes polls until nothing more follows, and sets the right clock running.
void Sitting::settle(Millis now) {
  while (!status_.outcome && settle_one_poll(now)) {
  }
  clocks_.run(check_running() && !status_.query ? std::optional(status_.to_move) : std::nullopt,
              now);
}

bool Sitting::settle_one_poll(Millis now) {
  for (const auto& [number, poll] : state_.polls) {
    const bool about_words = !poll.words.empty();
    const bool moot = about_words && !status_.query;
    // Those who have left hold nothing up, but a game is not annulled behind their backs.
    const bool vetoed =
        poll.subject == "abort" && std::ranges::any_of(poll.waiting_for, [&](Seat seat) {
          return is_active(seat) && has_gone(seat);
        });
    const bool agreed =
        std::ranges::all_of(poll.waiting_for, [&](Seat seat) { return has_gone(seat); }) &&
        (!about_words || check_running());
    if (!moot && !vetoed && !agreed) continue;
    close_poll(number, !moot && !vetoed, status_.to_move, now);
    return true;
  }
  if (!status_.query || word_poll()) return false;
  open_poll(about("poll", status_.to_move), *status_.query, now);
  return true;
}

std::optional<int> Sitting::word_poll() const {
  for (const auto& [number, poll] : state_.polls) {
    if (!poll.words.empty()) return number;
  }
  return {};
}

void Sitting::open_poll(Json event, const Game::Query& query, Millis now) {
  event.update({{"poll", log_.size() + 1},
                {"subject", query.subject},
                {"words", query.words},
                {"voters", query.voters}});
  append(std::move(event), now);
  start_poll_timers(now);
}

// A poll about words waits while the game does.
void Sitting::start_poll_timers(Millis now) {
  for (const auto& [number, poll] : state_.polls) {
    const int seconds =
        poll.subject == "challenge" ? rules().challenge_seconds : rules().poll_seconds;
    if (rules().slow || (!poll.words.empty() && !check_running())) {
      poll_deadlines_.erase(number);
    } else {
      poll_deadlines_.try_emplace(number, now + from_seconds(seconds));
    }
  }
}

void Sitting::close_poll(int number, bool yes, Seat objector, Millis now) {
  const Poll poll = state_.polls.at(number);
  poll_deadlines_.erase(number);
  append({{"event", "poll-closed"}, {"poll", number}, {"subject", poll.subject}, {"yes", yes}},
         now);
  if (!poll.words.empty() && status_.query)
    assure(command(status_.to_move, Verdict{.yes = yes, .objector = objector}, now));
  if (!yes) return;
  if (poll.subject == "pause") set_phase(Phase::kPaused, now);
  if (poll.subject == "resume") set_phase(Phase::kRunning, now);
  if (poll.subject == "adjourn") set_phase(Phase::kAdjourned, now);
  if (poll.subject == "abort") assure(command(status_.to_move, Stop{EndReason::kAborted}, now));
}

void Sitting::set_phase(Phase phase, Millis now) {
  clocks_.run({}, now);
  for (Absence& absence : absences_) absence.came_online = false;
  append({{"event", "phase"}, {"phase", kPhases.name(phase)}}, now);
  start_poll_timers(now);
}

}  // namespace wordhall::protocol
