#include "bots/fuzzing/chooser.hpp"

namespace wordhall::fuzzing {
namespace {

bool may_be_anyone(Intent intent) {
  return intent == Intent::kOutOfTurn || intent == Intent::kResign || intent == Intent::kLeave;
}

Seat seat_for(Intent intent, const Snapshot& now, QuickRandom& random) {
  if (may_be_anyone(intent)) return static_cast<Seat>(random.below(now.players().seats.size()));
  return now.status.may_move.empty() ? now.players().to_move : any_of(now.status.may_move, random);
}

// Whether the seat may do that kind of thing just now.
bool is_allowed(const Rules& rules, const Snapshot& now, const Action& action) {
  if (now.has_ended()) return false;
  if (std::holds_alternative<Resign>(action.command)) return !now.players()[action.seat].resigned;
  if (action.kind == Kind::kVote) return now.status.question.has_value();
  const bool shared_clock = action.kind == Kind::kTimeout && rules.game == GameKind::kBoggle;
  return action.kind == Kind::kStop || shared_clock || now.may_move(action.seat);
}

TimePenalties random_overtime(const TableRules& rules, int players, QuickRandom& random) {
  TimePenalties penalties{};
  if (rules.clock != ClockKind::kGame) return penalties;
  const int most_minutes = (rules.overtime_seconds + 59) / 60;
  for (int seat = 0; seat < players; ++seat) {
    if (random.below(2) == 0)
      penalties[seat] = rules.overtime_penalty * random.below(most_minutes + 1);
  }
  return penalties;
}

}  // namespace

std::unique_ptr<Chooser> Chooser::make(const Subject& subject, int seed) {
  switch (subject.rules.game) {
    case GameKind::kLetters: return letters_chooser(subject, seed);
    case GameKind::kBoggle: return boggle_chooser(subject, seed);
    case GameKind::kCrossword: break;
  }
  return crossword_chooser(subject, seed);
}

Action Chooser::choose(Step step, const Snapshot& now) {
  QuickRandom random(seed_, step.choice);
  const Seat seat = seat_for(step.intent, now, random);
  Action action = action_for(step.intent, {.now = now, .seat = seat, .random = random});
  action.seat = seat;
  if (!is_allowed(rules(), now, action)) action.legality = Legality::kIllegal;
  // Sensible play makes no choices, and keeps to its time.
  if (step.choice != 0)
    action.penalties = random_overtime(rules().table, now.players().seats.size(), random);
  return action;
}

Action Chooser::action_for(Intent intent, const Turn& turn) {
  constexpr std::array kNonsense = {"", "?", "8H", "Z99 !!", "- - -", "-7", "A1 [", "\xFF\xFE"};
  constexpr std::array kStops = {EndReason::kOwner, EndReason::kAborted, EndReason::kLeft};
  if (turn.now.status.question && intent <= Intent::kWild) return vote(intent, turn);
  switch (intent) {
    case Intent::kBest:
    case Intent::kInspect: break;
    case Intent::kLegal: return legal(turn);
    case Intent::kWild: return wild(turn);
    case Intent::kIllegal: return illegal(turn);
    case Intent::kNonsense:
      return move(Kind::kNonsense, any_of(kNonsense, turn.random), Legality::kIllegal);
    case Intent::kOutOfTurn:
      return action_for(any_of(std::array{Intent::kLegal, Intent::kExchange, Intent::kPass,
                                          Intent::kTimeout, Intent::kLegal},
                               turn.random),
                        turn);
    case Intent::kExchange: return exchange(turn);
    case Intent::kPass: return pass();
    case Intent::kVote: return vote(intent, turn);
    case Intent::kTimeout: return timeout(turn);
    case Intent::kResign: return {.kind = Kind::kResign, .command = Resign{}};
    case Intent::kLoseOnTime:
      return {.kind = Kind::kLoseOnTime, .command = Resign{EndReason::kTime}};
    case Intent::kLeave: return {.kind = Kind::kLeave, .command = Resign{EndReason::kLeft}};
    case Intent::kStop: return {.kind = Kind::kStop, .command = Stop{any_of(kStops, turn.random)}};
  }
  return best(turn);
}

Action Chooser::exchange(const Turn& turn) {
  const std::string& tile = subject_.knowledge.lexicon.alphabet().label(any_letter(turn.random));
  return move(Kind::kExchange, '-' + tile, Legality::kIllegal);
}

Action Chooser::pass() const {
  return move(rules().game == GameKind::kBoggle ? Kind::kFinish : Kind::kPass, "-");
}

// Whatever was laid, running out of time is never refused.
Action Chooser::timeout(const Turn& turn) {
  protocol::RunOutOfTime command;
  if (rules().table.timeout_submits && turn.random.below(3) > 0) {
    const Action laid = turn.random.below(2) == 0 ? legal(turn) : wild(turn);
    command.laid = std::get<protocol::MakeMove>(laid.command).notation;
  }
  return {.kind = Kind::kTimeout, .command = command};
}

Action Chooser::vote(Intent intent, const Turn& turn) const {
  const std::optional<protocol::WordQuestion>& question = turn.now.status.question;
  Verdict verdict{.yes = true, .objector = turn.seat};
  if (question && !question->voters.empty()) {
    const auto is_word = [&](const std::string& text) {
      const Result<Word> word = rules().alphabet().read_word(text);
      return word && subject_.lexicon.contains(*word);
    };
    verdict = {.yes = intent == Intent::kBest ? std::ranges::all_of(question->words, is_word)
                                              : turn.random.below(5) < 3,
               .objector = any_of(question->voters, turn.random)};
  }
  return {.kind = Kind::kVote, .command = verdict};
}

Letter Chooser::any_letter(QuickRandom& random) const {
  return static_cast<Letter>(1 + random.below(subject_.knowledge.lexicon.alphabet().size()));
}

Square Chooser::square_near_tiles(const Turn& turn) const {
  const BoardLayout& layout = rules().layout;
  std::vector<Square> taken = {layout.start()};
  for (int row = 0; row < layout.rows(); ++row) {
    for (int column = 0; column < layout.columns(); ++column) {
      if (!turn.now.board()[{row, column}].empty()) taken.emplace_back(row, column);
    }
  }
  const Square tile = any_of(taken, turn.random);
  const auto direction = static_cast<Direction>(turn.random.below(2));
  const Square beside = tile.moved(direction, turn.random.below(3) - 1);
  return layout.contains(beside) ? beside : tile;
}

}  // namespace wordhall::fuzzing
