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

// Each step of effort repeats much of the last. So once the value has settled, most of the time
// goes on attempts at the whole proof, which keep what they prove even if they run out of nodes.
EndgameSolver::Best EndgameSolver::deepen(const Deadline& deadline) {
  constexpr int kMost = endgame::ValueTable::kMostEffort;
  constexpr int kSettledEffort = 12;
  constexpr std::uint64_t kProofNodesAStepNode = 12;
  const std::uint64_t earlier_nodes = nodes();
  Best best{.finding = searches_.front().guess()};
  const auto is_done = [&] {
    return best.finding.value.proven || deadline.passed() || best.effort == kMost;
  };
  while (!is_done()) {
    const std::uint64_t before = nodes();
    const int earlier_points = best.finding.value.points;
    table_.make_room_for(4 * (before - earlier_nodes));
    search_together(std::min(best.effort + (best.effort < 4 ? 1 : 2), kMost), {}, deadline, best);
    if (is_done() || best.effort < kSettledEffort || best.finding.value.points != earlier_points)
      continue;
    const std::uint64_t allowed = kProofNodesAStepNode * (nodes() - before);
    table_.make_room_for(4 * (nodes() - earlier_nodes + allowed));
    search_together(kMost, allowed / searches_.size(), deadline, best);
  }
  return best;
}

// All threads search the same tree, and the first to finish stops the others. An attempt with a
// limit of nodes counts only if it finishes.
void EndgameSolver::search_together(int effort, std::optional<std::uint64_t> most_nodes,
                                    const Deadline& deadline, Best& best) {
  std::atomic<bool> finished = false;
  std::mutex mutex;
  parallel_for(searches_.size(), searches_.size(), [&](std::size_t, std::size_t number) {
    Search& search = searches_[number];
    const std::uint64_t start = search.nodes();
    const auto finding = search.run(effort, [&] {
      return finished || (most_nodes && search.nodes() - start > *most_nodes) || deadline.passed();
    });
    const std::scoped_lock lock(mutex);
    if (!finding || finished) return;
    finished = !search.was_stopped();
    if (finished || (number == 0 && !most_nodes)) best = {.finding = *finding, .effort = effort};
  });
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
