#include "bots/study/lesson_search.hpp"

#include "bots/analysis/analyst.hpp"
#include "bots/search/appraisal_json.hpp"
#include "bots/study/tried_moves.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/messages/word_details.hpp"

namespace wordhall {
namespace {

using protocol::notice::Thought;

constexpr std::size_t kMovesReported = 12;

Thought notice_of(Thinker::Thought thought, const gcg::Decision& decision, const Alphabet& alphabet,
                  std::span<const Candidate> pinned) {
  thought.keep(kMovesReported, pinned);
  Thought notice{.turn = static_cast<int>(decision.turn) + 1,
                 .method = std::string(kMethods.name(thought.method))};
  std::vector<protocol::reply::WeighedMove>& moves = notice.moves.emplace();
  for (const Appraisal& found : thought.moves) {
    protocol::reply::WeighedMove move{
        .move = protocol::hinted(found.candidate, decision.view, alphabet),
        .win = rounded_chance(found.prospect.chance),
        .error = rounded_chance(found.error),
        .gain = rounded_points(found.prospect.gain),
        .trials = found.trials,
        .is_rough = found.is_rough};
    for (const auto& [score, bingo_rate] : found.replies)
      move.replies.push_back(
          {.score = rounded_points(score), .bingo_rate = rounded_chance(bingo_rate)});
    moves.push_back(std::move(move));
  }
  if (thought.line.empty()) return notice;
  std::vector<protocol::reply::HintedMove>& line = notice.line.emplace();
  for (View view{.table = {.board = decision.view.table.board}};
       const auto& [move, score] : thought.line) {
    line.push_back(protocol::hinted({.move = move, .score = score, .equity = {}}, view, alphabet));
    if (const auto* placement = std::get_if<Placement>(&move))
      view.table.board.place(fit(view.table.board, *placement));
  }
  return notice;
}

Result<Thought> search_turn(const OpenLesson& lesson, const protocol::request::Think& request,
                            int line, std::size_t threads, const Deadline& deadline,
                            const protocol::Tutor::Report& report) {
  const Rules& rules = *lesson.rules;
  const gcg::Decision& decision = lesson.game.decision_at(line);
  const View& view = decision.view;
  if (line > lesson.game.playable() && lesson.game.replay().is_over)
    return fail("game-over", "the game is over");
  WH_TRY(check_can_be_searched(rules, view));
  Thinker thinker(rules, *lesson.lexicon, lesson.values, threads);
  const StaticEvaluator& evaluator = thinker.evaluator().plain();
  Thinker::Task task{.clues = decision.clues,
                     .is_thorough = true,
                     .endgame_moves = kMovesReported / 2,
                     .most_trials = request.trials,
                     .plies = request.plies};
  if (!request.opponent.empty()) {
    task.clues.shown = WH_TRY(rules.alphabet().read_rack(request.opponent));
    WH_TRY(check_could_be_held(rules, view, task.clues.shown));
  }
  std::vector<std::string> tries = request.tries;
  if (decision.move) tries.push_back(to_string(*decision.move, rules.alphabet()));
  for (const std::string& typed : tries) {
    if (const auto tried = read_tried_move(typed, lesson.rules.rules(), view, evaluator))
      add_move(task.pinned, *tried, view.table.board);
  }
  std::chrono::steady_clock::time_point reported;
  task.on_progress = [&](const Thinker::Thought& thought) {
    constexpr std::chrono::milliseconds kBetweenReports(300);
    const auto now = std::chrono::steady_clock::now();
    if (thought.method == Thinker::Method::kSimulation && now - reported < kBetweenReports) return;
    reported = now;
    report(notice_of(thought, decision, rules.alphabet(), task.pinned));
  };
  return notice_of(thinker.think(view, task, deadline), decision, rules.alphabet(), task.pinned);
}

}  // namespace

Result<Thought> search_lesson(const OpenLesson& lesson, const protocol::request::Think& request,
                              protocol::ThinkingBudget budget, const std::stop_token& stop,
                              const protocol::Tutor::Report& report) {
  const auto within = [&](Seconds time) {
    return Deadline::after(time, [stop] { return stop.stop_requested(); });
  };
  if (request.turn)
    return search_turn(lesson, request, *request.turn, budget.threads,
                       within(Seconds(budget.seconds)), report);
  const AnalysisPlan plan{.threads = budget.threads,
                          .most_trials = request.trials,
                          .progress = [&](double fraction) { report({.progress = fraction}); }};
  return Thought{.analysis =
                     analyse(lesson.game.record(), lesson.game.replay(), *lesson.rules,
                             *lesson.lexicon, lesson.values, plan,
                             within(std::min(Seconds(budget.seconds), AnalysisPlan::kUsualTime)))};
}

}  // namespace wordhall
