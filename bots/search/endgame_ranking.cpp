// The values of several first moves, where `solve` finds only the best.
#include <mutex>
#include <ranges>

#include "bots/search/endgame_solver.hpp"
#include "engine/crossword/fitting.hpp"
#include "platform/parallel.hpp"

namespace wordhall {

struct EndgameSolver::Entry {
  Valued valued;
  bool is_tried = false;
  bool is_exact = true;  // Otherwise the value is only a ceiling, which keeps it out of the top.
  std::optional<Position> after;  // Nothing if the move ends the game.

  [[nodiscard]] int points() const { return valued.value.points; }
  [[nodiscard]] bool is_settled() const { return is_exact && valued.value.proven; }
};

EndgameSolver::Entry EndgameSolver::entry_for(Position position, const Candidate& move,
                                              bool two_passes_end) const {
  const Rack leave = leave_after(position.board, position.racks[0], move.move);
  const int stake = rules_.spread_per_rack_point();
  const int other_points = rules_.tiles.points(position.racks[1]);
  const int last_turn = 2 * rules_.scoreless_rounds;
  const auto ending = [&](int points) {
    return Entry{.valued = {.move = move, .value = {.points = points, .proven = true}}};
  };
  if (leave.empty()) return ending(move.score + (stake * other_points));
  if (const auto* placement = std::get_if<Placement>(&move.move)) {
    position.board.place(fit(position.board, *placement));
    position.scoreless_turns = 0;
  } else if (++position.scoreless_turns >= last_turn && last_turn > 0) {
    return ending(stake * (other_points - rules_.tiles.points(leave)) / 2);
  } else if (two_passes_end) {
    position.scoreless_turns = last_turn - 1;
  }
  position.racks = {position.racks[1], leave};
  return {.valued = {.move = move, .value = {.points = static_cast<int>(move.equity.points())}},
          .after = position};
}

// True if nothing was left to search.
bool EndgameSolver::revalue(std::vector<Entry>& entries, std::size_t count, int effort,
                            const Deadline& deadline) {
  std::mutex mutex;
  std::vector<int> exact_values;  // The highest first.
  bool is_done = true;
  const endgame::Search::StopCheck should_stop = [&] { return deadline.passed(); };
  const auto to_beat = [&](const Entry& entry) {
    const bool is_full = count > 0 && exact_values.size() >= count;
    return is_full && !entry.is_tried ? exact_values[count - 1] : -endgame::kInfinite / 2;
  };
  parallel_for(entries.size(), searches_.size(), [&](std::size_t worker, std::size_t number) {
    Entry& entry = entries[number];
    if (count == 0 && !entry.is_tried) return;
    std::unique_lock lock(mutex);
    const int bar = to_beat(entry);
    if (entry.after && !entry.is_settled() &&
        (!entry.valued.value.proven || entry.points() > bar)) {
      is_done = false;
      if (should_stop()) return;
      lock.unlock();
      endgame::Search& search = searches_[worker];
      const int score = entry.valued.move.score;
      search.set_up(*entry.after);
      const auto reply = search.run(effort, should_stop, -endgame::kInfinite, score - bar);
      if (!reply || search.was_stopped()) return;
      entry.valued.value = {.points = score - reply->value.points, .proven = reply->value.proven};
      entry.is_exact = entry.points() > bar;
      lock.lock();
    }
    if (!entry.is_exact) return;
    exact_values.insert(std::ranges::upper_bound(exact_values, entry.points(), std::greater()),
                        entry.points());
  });
  std::ranges::stable_sort(entries, std::greater(), [](const Entry& entry) {
    return std::pair(entry.points(), entry.is_exact);
  });
  return is_done;
}

namespace {

int effort_after(int effort) { return effort + (effort < 4 ? 1 : 2); }

}  // namespace

EndgameSolver::Ranking EndgameSolver::rank(const Position& position, const RankingTask& task,
                                           const Deadline& deadline) {
  const Step& best = task.best.line.front();
  std::vector<Entry> entries;
  const auto add = [&](const Candidate& move, bool is_tried) {
    const auto is_it = [&](const Candidate& other) {
      return are_same_move(position.board, move.move, other.move);
    };
    if (!is_tried && std::ranges::any_of(task.tried, is_it)) return;
    Entry& entry = entries.emplace_back(entry_for(position, move, task.two_passes_end));
    entry.is_tried = is_tried;
    if (!is_it({.move = best.move})) return;
    entry.valued.value = task.best.value;
    entry.after.reset();
    std::ranges::rotate(entries, entries.end() - 1);
  };
  for (const Candidate& move : task.tried) add(move, true);
  for (const Candidate& move : task.moves) add(move, false);

  const std::uint64_t earlier_nodes = nodes();
  const auto deepen_for = [&](std::size_t count, const Deadline& limit) {
    for (int effort = 0; !limit.passed(); effort = effort_after(effort)) {
      table_.make_room_for(4 * (nodes() - earlier_nodes));
      if (revalue(entries, count, std::min(effort, endgame::ValueTable::kMostEffort), limit))
        return true;
      if (effort > 2 * endgame::ValueTable::kMostEffort) break;
    }
    return false;
  };
  deepen_for(0, deadline.share(task.count > 1 ? 0.5 : 1));
  const bool rest_is_proven = task.count <= 1 || deepen_for(task.count, deadline);
  Ranking ranking{.is_proven = task.best.value.proven && rest_is_proven};

  // The search of all moves at once has had the better look at which is best.
  for (Entry& entry : entries | std::views::filter(std::not_fn(&Entry::is_settled)))
    entry.valued.value = {.points = std::min(entry.points(), task.best.value.points)};
  std::ranges::stable_sort(entries, std::greater(), [&](const Entry& entry) {
    return std::pair(entry.points(),
                     are_same_move(position.board, entry.valued.move.move, best.move));
  });
  for (std::size_t place = 0; const Entry& entry : entries) {
    if (place++ < task.count || entry.is_tried) ranking.moves.push_back(entry.valued);
  }
  return ranking;
}

}  // namespace wordhall
