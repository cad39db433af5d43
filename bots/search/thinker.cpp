#include "bots/search/thinker.hpp"

#include "bots/search/draw_weighing.hpp"
#include "bots/search/simulation.hpp"
#include "engine/crossword/fitting.hpp"

namespace wordhall {
namespace {

constexpr std::size_t kSolverBytes = 48 << 20;

bool can_weigh_draws(const View& view, const Thinker::Task& task) {
  constexpr int kManyTrials = 2000;
  const int most = task.most_trials < kManyTrials ? kTilesAlwaysWeighed : kMostTilesWeighed;
  return view.table.seats.size() == 2 && view.table.bag_size > 0 && view.table.bag_size <= most &&
         !view.lacks_own_tiles();
}

}  // namespace

Thinker::Thinker(const Rules& rules, const Lexicon& lexicon, const Values& values,
                 std::size_t threads)
    : rules_(rules),
      values_(values),
      evaluator_(rules, lexicon, values),
      solver_(rules, lexicon, threads, kSolverBytes) {
  while (runners_.size() < threads) runners_.emplace_back(rules, lexicon, values);
}

void Thinker::Thought::keep(std::size_t count, std::span<const Candidate> also) {
  std::size_t place = 0;
  std::erase_if(moves, [&](const Appraisal& move) {
    return place++ >= count && std::ranges::count(also, move.candidate.move, &Candidate::move) == 0;
  });
}

Thinker::Thought Thinker::think(const View& view, const Task& task, const Deadline& deadline) {
  if (const auto position = endgame_seen_in(rules_, view))
    return solve(*position, view, task, deadline);

  Clues clues = task.clues;
  if (!check_could_be_held(rules_, view, clues.shown)) clues.shown = {};  // The record was false.
  SearchRequest request{.rules = rules_,
                        .view = view,
                        .moves = shortlist(view, task, deadline),
                        .is_thorough = task.is_thorough,
                        .is_ranked_by_net = evaluator_.uses_net(view),
                        .plies = task.plies,
                        .shown = clues.shown,
                        .runners = runners_,
                        .deadline = deadline};
  for (const Candidate& move : task.pinned) request.pinned.push_back(move.move);
  const bool weighs = can_weigh_draws(view, task) && has_time_to_weigh(request);
  const Method method = weighs ? Method::kDraws : Method::kSimulation;
  if (task.on_progress) {
    request.on_progress = [&](std::vector<Appraisal> moves) {
      task.on_progress({.method = method, .moves = std::move(moves)});
    };
  }
  const RackGuess guess(rules_, *values_.leaves, evaluator_.plain(), view, clues,
                        deadline.share(0.12), QuickRandom(~task.seed, 0));
  if (weighs) return {.method = method, .moves = weigh_draws(request, guess)};
  return {.moves = simulate(request, guess, values_.model.wins, task.seed, task.most_trials)};
}

// The search of the endgame keeps what it finds, whichever move the opponent then makes.
void Thinker::ponder(const View& view, const Deadline& deadline) {
  if (!view.seat || view.table.ending) return;
  View as_if_passed = view;
  as_if_passed.table.to_move = *view.seat;
  if (auto position = endgame_seen_in(rules_, as_if_passed)) {
    std::swap(position->racks[0], position->racks[1]);
    std::swap(position->scores[0], position->scores[1]);
    solver_.solve(*position, deadline);
  }
}

// Ranking the long list takes no note of the deadline, so a twentieth of it is timed first.
bool Thinker::has_time_for_all(const View& view, const Task& task, const Deadline& deadline) {
  constexpr double kShareForSample = 0.02;
  const Deadline soon = deadline.share(kShareForSample);
  evaluator_.rank(view, task.clues.last, evaluator_.plain().top(view, 3 * kMostAppraised / 20));
  return !soon.passed();
}

std::vector<PositionalEvaluator::Ranked> Thinker::shortlist(const View& view, const Task& task,
                                                            const Deadline& deadline) {
  const int bag = view.table.bag_size;
  int count = bag > 2 * rules_.rack_size ? 12 : 20;
  if (bag <= kTilesAlwaysWeighed) count = 60;
  if (task.is_thorough && has_time_for_all(view, task, deadline)) count = kMostAppraised;
  std::vector<Candidate> moves = evaluator_.plain().top(view, count * 3);
  drop_mirror_images(view, moves);
  // Static play sees no point in a pass, which may end the game or keep a tile in the bag.
  std::vector<Candidate> kept = task.pinned;
  const bool may_pass =
      pass_ends_game(rules_, view.table) ||
      (task.is_thorough && (bag < rules_.rack_size || view.table.scoreless_turns > 1));
  if (may_pass && std::ranges::count(kept, Move(Pass{}), &Candidate::move) == 0)
    kept.push_back(evaluator_.plain().appraise(view, Pass{}));
  const auto is_kept = [&](const Candidate& move) {
    return std::ranges::any_of(kept, [&](const Candidate& other) {
      return are_same_move(view.table.board, move.move, other.move);
    });
  };
  std::erase_if(moves, is_kept);
  moves.insert(moves.end(), kept.begin(), kept.end());
  std::ranges::sort(moves, better_equity);
  std::vector<PositionalEvaluator::Ranked> ranked = evaluator_.rank(view, task.clues.last, moves);
  int place = 0;
  std::erase_if(ranked,
                [&](const auto& move) { return place++ >= count && !is_kept(move.candidate); });
  return ranked;
}

Thinker::Thought Thinker::solve(const Position& position, const View& view, const Task& task,
                                const Deadline& deadline) {
  const auto appraisal = [&](const Candidate& move, endgame::Value value) {
    const double chance =
        chance_with_lead(position.scores[0] - position.scores[1] + value.points, value.proven);
    return Appraisal{.candidate = {.move = move.move,
                                   .score = move.score,
                                   .equity = Equity::of_points(value.points)},
                     .prospect = {.chance = chance, .gain = static_cast<double>(value.points)},
                     .error = value.proven ? 0 : std::max(chance * (1 - chance), 1e-4),
                     .trials = 1};
  };
  const EndgameSolver::Solution best =
      solver_.solve(position, deadline.share(task.is_thorough ? 0.5 : 1));
  Thought thought{
      .method = Method::kEndgame,
      .moves = {appraisal({.move = best.line.front().move, .score = best.line.front().score},
                          best.value)},
      .line = best.line};
  if (!task.is_thorough) return thought;
  if (task.on_progress) task.on_progress(thought);
  const EndgameSolver::Ranking ranking =
      solver_.rank(position,
                   {.best = best,
                    .moves = evaluator_.plain().all_in_order(view),
                    .count = task.endgame_moves,
                    .tried = task.pinned,
                    .two_passes_end = false},
                   deadline);
  thought.moves.clear();
  for (const auto& [move, value] : ranking.moves) thought.moves.push_back(appraisal(move, value));
  return thought;
}

}  // namespace wordhall
