#include "bots/search/thinker.hpp"

#include "bots/search/draw_weighing.hpp"
#include "bots/search/simulation.hpp"
#include "engine/crossword/fitting.hpp"

namespace wordhall {
namespace {

constexpr std::size_t kSolverBytes = 48 << 20;

}  // namespace

Thinker::Thinker(const Rules& rules, const Lexicon& lexicon, const Values& values,
                 std::size_t threads)
    : rules_(rules),
      values_(values),
      evaluator_(rules, lexicon, values),
      solver_(rules, lexicon, threads, kSolverBytes) {
  while (runners_.size() < threads) runners_.emplace_back(rules, lexicon, values);
}

Thinker::Thought Thinker::think(const View& view, const Task& task, const Deadline& deadline) {
  if (const auto position = endgame_seen_in(rules_, view))
    return {.method = Method::kEndgame, .moves = solve(*position, view, task, deadline)};

  const int bag = view.table.bag_size;
  const bool weighs = view.table.seats.size() == 2 && bag > 0 && bag <= kMostTilesWeighed &&
                      !view.lacks_own_tiles();
  const SearchRequest request{
      .rules = rules_,
      .view = view,
      .moves = shortlist(view, task),
      .pinned = task.pinned ? std::optional(task.pinned->move) : std::nullopt,
      .fewest = weighs ? task.wanted : task.watched,
      .runners = runners_,
      .deadline = deadline};
  if (weighs) return {.method = Method::kDraws, .moves = weigh_draws(request)};
  const RackGuess guess(rules_, *values_.leaves, evaluator_.plain(), view, task.last,
                        deadline.share(0.12), QuickRandom(~task.seed, 0));
  return {.moves = simulate(request, guess, values_.model.wins, task.seed, task.most_trials)};
}

std::vector<PositionalEvaluator::Ranked> Thinker::shortlist(const View& view, const Task& task) {
  const int bag = view.table.bag_size;
  const std::size_t usual = bag > 2 * rules_.rack_size ? 12 : 20;
  const std::size_t count = std::max(task.wanted, bag > kMostTilesWeighed ? usual : 60);
  std::vector<Candidate> moves = evaluator_.plain().top(view, static_cast<int>(count * 3));
  drop_mirror_images(view, moves);
  const auto is_pinned = [&](const Candidate& move) {
    return task.pinned && move.move == task.pinned->move;
  };
  if (task.pinned && std::ranges::none_of(moves, is_pinned)) moves.push_back(*task.pinned);
  std::vector<PositionalEvaluator::Ranked> ranked = evaluator_.rank(view, moves);
  std::size_t place = 0;
  std::erase_if(ranked,
                [&](const auto& move) { return place++ >= count && !is_pinned(move.candidate); });
  return ranked;
}

std::vector<Appraisal> Thinker::solve(const Position& position, const View& view, const Task& task,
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
  std::vector<Candidate> others;
  if (task.pinned) others.push_back(*task.pinned);
  if (task.wanted > 1)
    std::ranges::copy(evaluator_.plain().top(view, static_cast<int>(task.wanted)),
                      std::back_inserter(others));

  const EndgameSolver::Solution best =
      solver_.solve(position, deadline.share(others.empty() ? 1 : 0.5));
  std::vector<Appraisal> all = {
      appraisal({.move = best.line.front().move, .score = best.line.front().score}, best.value)};
  for (std::size_t i = 0; i < others.size(); ++i) {
    if (std::ranges::count(all, others[i].move,
                           [](const Appraisal& a) { return a.candidate.move; }) > 0)
      continue;
    const double share = i == 0 && task.pinned ? 0.6 : 1.0 / static_cast<double>(others.size() - i);
    endgame::Value value = value_after(position, others[i], deadline.share(share));
    // The search of all moves has had the better look at which is best.
    if (!value.proven) value.points = std::min(value.points, best.value.points);
    all.push_back(appraisal(others[i], value));
  }
  std::ranges::stable_sort(all, std::greater(), [](const Appraisal& a) { return a.prospect.gain; });
  return all;
}

endgame::Value Thinker::value_after(Position position, const Candidate& move,
                                    const Deadline& deadline) {
  const Rack leave = leave_after(position.board, position.racks[0], move.move);
  const int stake = rules_.spread_per_rack_point();
  const int other_points = rules_.tiles.points(position.racks[1]);
  if (leave.empty()) return {.points = move.score + (stake * other_points), .proven = true};
  if (const auto* placement = std::get_if<Placement>(&move.move)) {
    position.board.place(fit(position.board, *placement));
    position.scoreless_turns = 0;
  } else if (++position.scoreless_turns >= 2 * rules_.scoreless_rounds &&
             rules_.scoreless_rounds > 0) {
    return {.points = stake * (other_points - rules_.tiles.points(leave)) / 2, .proven = true};
  }
  position.racks = {position.racks[1], leave};
  const endgame::Value reply = solver_.solve(position, deadline).value;
  return {.points = move.score - reply.points, .proven = reply.proven};
}

}  // namespace wordhall
