#include "bots/analysis/analyst.hpp"

#include "bots/search/appraisal_json.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall {
namespace {

using protocol::Analysis;
using Mark = Analysis::Mark;

bool can_be_judged(const gcg::Decision& decision) {
  return decision.rack_is_known && !decision.forced;
}

// Rounded, but never down to nothing.
double shown_loss(double loss, double step) {
  return loss < 1e-9 ? 0 : std::max(std::round(loss / step), 1.0) / std::round(1 / step);
}

class Analyst {
 public:
  Analyst(const Rules& rules, const Lexicon& lexicon, const Values& values,
          const AnalysisPlan& plan)
      : rules_(rules), plan_(plan), thinker_(rules, lexicon, values, plan.threads) {}

  Analysis::Turn judge(const gcg::Decision& decision, const Deadline& whole_game, double share) {
    Analysis::Turn turn = facts_of(decision);
    if (!can_be_judged(decision)) return turn;
    compare(decision, {.is_thorough = true, .most_trials = plan_.most_trials},
            whole_game.share(share), turn);
    // On a busy machine its share may be gone before it has begun, so it borrows for a glance.
    if (turn.best.empty()) compare(decision, {.most_trials = 1}, whole_game.share(0.25), turn);
    if (turn.best.empty() || (!turn.judged && decision.move))
      turn.marks.push_back(Mark::kOutOfTime);
    return turn;
  }

 private:
  [[nodiscard]] Analysis::Turn facts_of(const gcg::Decision& decision) const {
    const PublicState& table = decision.view.table;
    Analysis::Turn turn{
        .line = static_cast<int>(decision.turn) + 1,
        .player = index(table.to_move),
        .rack = rules_.alphabet().write(decision.view.rack),
        .bag = table.bag_size,
        .played = {.move = decision.move ? to_string(*decision.move, rules_.alphabet())
                                         : fmt::format("-{}", decision.exchanged),
                   .score = decision.score}};
    for (const Standing& standing : table.seats) turn.scores.push_back(standing.score);
    for (const Word& word : decision.unknown_words)
      turn.phonies.push_back(rules_.alphabet().spell(word));
    if (!decision.rack_is_known) turn.marks.push_back(Mark::kRackUnknown);
    if (decision.rack_is_known && !decision.move) turn.marks.push_back(Mark::kTilesUnknown);
    if (!turn.phonies.empty()) turn.marks.push_back(Mark::kPhony);
    if (decision.withdrawn) turn.marks.push_back(Mark::kWithdrawn);
    if (decision.forced) turn.marks.push_back(Mark::kTurnLost);
    return turn;
  }

  // A play that came off the board is judged as the pass that it turned out to be.
  std::optional<Candidate> as_candidate(const gcg::Decision& decision) {
    if (!decision.move) return {};
    const View& view = decision.view;
    const auto* exchange = std::get_if<Exchange>(&*decision.move);
    const bool passes =
        decision.withdrawn || (exchange != nullptr && exchange->tiles.size() > view.table.bag_size);
    return thinker_.evaluator().plain().appraise(view, passes ? Pass{} : *decision.move);
  }

  [[nodiscard]] Analysis::Choice choice_of(const View& view, const Appraisal& appraisal) const {
    const Move& move = appraisal.candidate.move;
    return {.move = to_string(move, rules_.alphabet()),
            .score = appraisal.candidate.score,
            .leave = rules_.alphabet().write(leave_after(view.table.board, view.rack, move)),
            .win = rounded_chance(appraisal.prospect.chance),
            .error = rounded_chance(appraisal.error),
            .gain = rounded_points(appraisal.prospect.gain),
            .is_rough = appraisal.is_rough};
  }

  void compare(const gcg::Decision& decision, Thinker::Task task, const Deadline& deadline,
               Analysis::Turn& turn) {
    const View& view = decision.view;
    const std::optional<Candidate> played = as_candidate(decision);
    task.clues = decision.clues;
    task.endgame_moves = plan_.shown;
    task.seed = plan_.seed + decision.turn;
    if (played) task.pinned = {*played};
    const auto [method, moves, line] = thinker_.think(view, task, deadline);
    if (moves.front().trials == 0) return;
    // A shallow figure that stands above a deeper one would only mislead.
    for (double floor = INFINITY; const Appraisal& move : moves) {
      if (turn.best.size() == plan_.shown || move.prospect.merit() > floor + 1e-9) continue;
      floor = move.prospect.merit();
      turn.best.push_back(choice_of(view, move));
    }
    const auto found = std::ranges::find_if(moves, [&](const Appraisal& move) {
      return played && move.candidate.move == played->move;
    });
    if (found == moves.end()) return;

    const Appraisal& best = moves.front();
    const Analysis::Choice as_written = std::exchange(turn.played, choice_of(view, *found));
    turn.played.move = as_written.move;
    turn.played.score = as_written.score;
    turn.judged = true;
    turn.equity_lost = shown_loss(best.prospect.gain - found->prospect.gain, 0.01);
    turn.win_lost = shown_loss(best.prospect.chance - found->prospect.chance, 0.0001);
    if (method == Thinker::Method::kEndgame) {
      if (turn.equity_lost > 0) turn.marks.push_back(Mark::kEndgameError);
      if (best.error > 0 || found->error > 0) turn.marks.push_back(Mark::kUnproven);
    } else if (turn.grade() != Analysis::Grade::kNone && turn.win_lost < found->doubt) {
      turn.marks.push_back(Mark::kUncertain);
    }
    // Only a bingo that was better than the move made was missed.
    const auto is_bingo = [&](const Appraisal& move) {
      return std::holds_alternative<Placement>(move.candidate.move) &&
             view.rack.size() == rules_.rack_size && rules_.bingo_bonus > 0 &&
             leave_after(view.table.board, view.rack, move.candidate.move).empty();
    };
    const auto bingo = std::find_if(moves.begin(), found, is_bingo);
    if (bingo == found || is_bingo(*found)) return;
    turn.marks.push_back(Mark::kMissedBingo);
    turn.bingo = to_string(bingo->candidate.move, rules_.alphabet());
  }

  const Rules& rules_;
  const AnalysisPlan& plan_;
  Thinker thinker_;
};

}  // namespace

Analysis analyse(const gcg::Record& record, const gcg::Replay& replay, const Rules& rules,
                 const Lexicon& lexicon, const Values& values, const AnalysisPlan& plan,
                 const Deadline& deadline) {
  Analysis analysis{.dictionary = text::printable(lexicon.name()), .warnings = replay.warnings};
  if (const auto notice = no_net_notice(values, rules, static_cast<int>(record.players.size())))
    analysis.warnings.push_back(*notice);
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    analysis.players.push_back(
        {.name = text::printable(record.players[seat].nick), .score = replay.totals[seat]});
  }
  const auto is_wanted = [&](const gcg::Decision& decision) {
    return plan.only.value_or(decision.view.table.to_move) == decision.view.table.to_move;
  };
  // The last turns with tiles in the bag need the most thought.
  const auto weight_of = [&](const gcg::Decision& decision) {
    if (!can_be_judged(decision) || !is_wanted(decision)) return 0.0;
    return decision.view.table.bag_size <= rules.rack_size ? 2.0 : 1.0;
  };
  double left = 0;
  for (const gcg::Decision& decision : replay.decisions) left += weight_of(decision);
  const double total = left;
  Analyst analyst(rules, lexicon, values, plan);
  for (const gcg::Decision& decision : replay.decisions) {
    if (!is_wanted(decision)) continue;
    const double weight = weight_of(decision);
    analysis.turns.push_back(analyst.judge(decision, deadline, weight / std::max(left, 1.0)));
    left -= weight;
    plan.progress(1 - (left / std::max(total, 1.0)));
  }
  return analysis;
}

}  // namespace wordhall
