#include "protocol/host/table/running_game.hpp"
#include "protocol/messages/undoing.hpp"

namespace wordhall::protocol {

Result<> RunningGame::call_poll(Seat seat, PollSubject subject, Millis now) {
  if (is_about_words(subject))
    return fail("bad-field", "a poll's subject is pause, resume, adjourn, abort or undo");
  if (!is_active(seat)) return fail("resigned", "you are no longer in this game");
  if (subject == PollSubject::kPause || state_.phase == Phase::kAdjourned) WH_TRY(check_running());
  if (subject == PollSubject::kResume && state_.phase != Phase::kPaused)
    return fail("not-paused", "the game is not paused");
  if (subject == PollSubject::kUndo) WH_TRY(check_can_undo(seat));
  if (state_.polls.size() > (word_poll() != nullptr ? 1U : 0U))
    return fail("poll-open", "another poll must be settled first");

  const Seats active = players().active_seats();
  WordQuestion question{.subject = subject, .voters = {active.begin(), active.end()}};
  std::erase(question.voters, seat);
  open_poll(seat, question, now);
  settle(now);
  return {};
}

Result<> RunningGame::vote(Seat seat, int poll, bool yes, Millis now) {
  const auto found = state_.polls.find(poll);
  if (found == state_.polls.end() || !found->second.awaits(seat))
    return fail("no-vote", "no such poll awaits your vote");
  const PollSubject subject = found->second.subject;
  if (is_about_words(subject)) WH_TRY(check_running());
  append(notice::Voted{.by = player_at(seat), .poll = poll, .subject = subject, .yes = yes}, now);
  if (!yes) close_poll(poll, false, seat, now);
  settle(now);
  return {};
}

std::optional<Millis> RunningGame::poll_deadline(int poll) const {
  const auto found = poll_deadlines_.find(poll);
  return found == poll_deadlines_.end() ? std::nullopt : std::optional(found->second);
}

const Poll* RunningGame::word_poll() const {
  for (const auto& [number, poll] : state_.polls) {
    if (is_about_words(poll.subject)) return &poll;
  }
  return nullptr;
}

bool RunningGame::settle_one_poll(Millis now) {
  const auto gone = [&](Seat seat) { return has_gone(seat); };
  for (const auto& [number, poll] : state_.polls) {
    const bool about_words = is_about_words(poll.subject);
    const bool moot = about_words && !status().question;
    // Those who have left hold nothing up, but a game is not annulled behind their backs.
    const bool vetoed = poll.subject == PollSubject::kAbort &&
                        std::ranges::any_of(poll.waiting_for, [&](Seat seat) {
                          return is_active(seat) && has_gone(seat);
                        });
    const bool agreed =
        std::ranges::all_of(poll.waiting_for, gone) && (!about_words || is_running());
    if (!moot && !vetoed && !agreed) continue;
    close_poll(number, !moot && !vetoed, players().to_move, now);
    return true;
  }
  const std::optional<WordQuestion>& question = status().question;
  if (!question || word_poll() != nullptr) return false;
  open_poll(players().to_move, *question, now);
  return true;
}

void RunningGame::open_poll(Seat asker, const WordQuestion& question, Millis now) {
  append(notice::PollOpened{.by = player_at(asker),
                            .poll = state_.events + 1,
                            .subject = question.subject,
                            .words = question.words,
                            .voters = question.voters},
         now);
  start_poll_timers(now);
}

// A poll about words waits while the game does.
void RunningGame::start_poll_timers(Millis now) {
  for (const auto& [number, poll] : state_.polls) {
    const int seconds =
        poll.subject == PollSubject::kChallenge ? rules().challenge_seconds : rules().poll_seconds;
    if (rules().slow || (is_about_words(poll.subject) && !is_running())) {
      poll_deadlines_.erase(number);
    } else {
      poll_deadlines_.try_emplace(number, now + from_seconds(seconds));
    }
  }
}

void RunningGame::close_poll(int number, bool yes, Seat objector, Millis now) {
  const PollSubject subject = state_.polls.at(number).subject;
  poll_deadlines_.erase(number);
  append(notice::PollClosed{.poll = number, .subject = subject, .yes = yes}, now);
  if (is_about_words(subject) && status().question)
    assure(command(players().to_move, Verdict{.yes = yes, .objector = objector}, now));
  if (!yes) return;
  if (subject == PollSubject::kPause) set_phase(Phase::kPaused, now);
  if (subject == PollSubject::kResume) set_phase(Phase::kRunning, now);
  if (subject == PollSubject::kAdjourn) set_phase(Phase::kAdjourned, now);
  if (subject == PollSubject::kAbort)
    assure(command(players().to_move, Stop{EndReason::kAborted}, now));
  if (subject == PollSubject::kUndo) undo_last_move(player_of(log_[number - 1].body)->seat, now);
}

Result<> RunningGame::check_can_undo(Seat seat) const {
  if (!rules().undo)
    return fail("not-allowed", "moves are taken back only at a table with undo=true");
  WH_TRY(check_running());
  if (status().question) return fail("under-review", "the last play must be voted on first");
  if (!start_of_last_move(log_, seat))
    return fail("nothing-to-undo", "you have no move to take back");
  return {};
}

// Every later move goes with it, and the tiles go back into the bag in their order.
void RunningGame::undo_last_move(Seat seat, Millis now) {
  const std::optional<int> from = start_of_last_move(log_, seat);
  if (!from) return;
  // A question about a later play is dropped.
  if (const Poll* poll = word_poll()) {
    poll_deadlines_.erase(poll->number);
    append(notice::PollClosed{.poll = poll->number, .subject = poll->subject}, now);
  }
  clocks_.run({}, now);
  if (rules().clock == ClockKind::kTurn) clocks_.end_turn(players().to_move);
  laid_.clear();
  append(notice::Undone{.by = player_at(seat), .from = *from}, now);
  assure(replay_game());
}

}  // namespace wordhall::protocol
