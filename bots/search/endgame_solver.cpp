#include "bots/search/endgame_solver.hpp"

#include <mutex>

#include "platform/parallel.hpp"

namespace wordhall {

using endgame::Search;

EndgameSolver::EndgameSolver(const Rules& rules, const Lexicon& lexicon, std::size_t threads,
                             std::size_t bytes)
    : rules_(rules), table_(bytes * 2 / 3) {
  while (searches_.size() < threads)
    searches_.emplace_back(rules, lexicon, table_, bytes / 3 / threads);
}

std::uint64_t EndgameSolver::nodes() const {
  std::uint64_t total = 0;
  for (const Search& search : searches_) total += search.nodes();
  return total;
}

EndgameSolver::Solution EndgameSolver::solve(const Position& position, const Deadline& deadline) {
  const std::uint64_t earlier_nodes = nodes();
  for (Search& search : searches_) search.set_up(position);
  const Best best = deepen(deadline);
  return {.value = best.finding.value,
          .line = line_from(best, deadline),
          .nodes = nodes() - earlier_nodes};
}

EndgameSolver::Best EndgameSolver::deepen(const Deadline& deadline) {
  const std::uint64_t earlier_nodes = nodes();
  Best best{.finding = searches_.front().guess()};
  while (!best.finding.value.proven && !deadline.passed() &&
         best.effort < endgame::ValueTable::kMostEffort) {
    const int effort =
        std::min(best.effort + (best.effort < 4 ? 1 : 2), endgame::ValueTable::kMostEffort);
    table_.make_room_for(4 * (nodes() - earlier_nodes));
    // All threads search the same tree, and the first to finish stops the others.
    std::atomic<bool> finished = false;
    std::mutex mutex;
    const Search::StopCheck should_stop = [&] { return finished || deadline.passed(); };
    parallel_for(searches_.size(), searches_.size(), [&](std::size_t, std::size_t number) {
      const auto finding = searches_[number].run(effort, should_stop);
      const std::scoped_lock lock(mutex);
      if (!finding || finished) return;
      finished = !searches_[number].was_stopped();
      if (finished || number == 0) best = {.finding = *finding, .effort = effort};
    });
  }
  return best;
}

// The table holds nearly all of it, so searching again from each position costs little.
std::vector<EndgameSolver::Step> EndgameSolver::line_from(const Best& best,
                                                          const Deadline& deadline) {
  Search& search = searches_.front();
  // A proven line should add up to its value, and so is worth a moment past the deadline.
  const std::uint64_t until = search.nodes() + (best.finding.value.proven ? 5000 : 0);
  const Search::StopCheck should_stop = [&] { return search.nodes() > until && deadline.passed(); };
  std::vector<Step> line;
  for (Search::Finding now = best.finding;;) {
    line.push_back({.move = search.move_of(now.play), .score = now.play.score});
    if (!search.advance(now.play)) return line;
    const int expected = now.play.score - now.value.points;
    const auto next =
        now.value.proven
            ? search.run(endgame::ValueTable::kMostEffort, should_stop, expected - 1, expected)
            : search.run(std::clamp(best.effort - static_cast<int>(line.size()) - 2, 1, 8),
                         should_stop);
    now = next ? *next : search.guess();
  }
}

}  // namespace wordhall
