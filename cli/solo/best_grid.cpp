#include "cli/solo/best_grid.hpp"

#include <mutex>

#include "cli/common/progress.hpp"
#include "platform/interruption.hpp"
#include "platform/parallel.hpp"

namespace wordhall::cli {

boggle::ScoredGrid find_best_grid(const Lexicon& lexicon, const GridHunt& hunt) {
  const auto start = std::chrono::steady_clock::now();
  const Interruption interruption;
  Progress progress(true);
  progress.begin(fmt::format("searching {}x{}", hunt.rows, hunt.columns));
  std::mutex mutex;
  boggle::ScoredGrid best{.summary = {.score = -1}};
  const auto go_on = [&](const boggle::ScoredGrid& found) {
    const double fraction =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() /
        hunt.seconds;
    const std::scoped_lock lock(mutex);
    if (found.summary.score > best.summary.score) best = found;
    if (!(fraction < 1) || Interruption::happened()) return false;
    progress.advance(fraction, [&] {
      return fmt::format("Best {}: {}", best.summary.score,
                         to_string(best.grid, lexicon.alphabet()));
    });
    return true;
  };

  std::vector scorers(hunt.threads, boggle::Scorer(lexicon));
  std::atomic<std::uint64_t> runs = 0;
  parallel_for(hunt.threads, hunt.threads, [&](std::size_t worker, std::size_t) {
    const auto run = [&] {
      const Random random(Secret::from_seed(hunt.seed).derive("run", runs++));
      return anneal(scorers[worker], lexicon.tiles(), hunt.rows, hunt.columns, hunt.options, random,
                    go_on);
    };
    while (go_on(run())) {
    }
  });
  return best;
}

}  // namespace wordhall::cli
