#include "engine/boggle/grid_search.hpp"

#include <cmath>
#include <unordered_map>

#include "engine/base/blob.hpp"

namespace wordhall::boggle {

namespace {

// A changed letter, two cells swapped, or both.
Grid neighbour_of(Grid grid, std::span<const Letter> pool, Random& random) {
  const auto any_cell = [&]() -> Letter& { return grid.cells[random.below(grid.cells.size())]; };
  const int kind = random.below(10);
  if (kind < 5) any_cell() = pool[random.below(static_cast<int>(pool.size()))];
  if (kind >= 4) {
    Letter& first = any_cell();
    std::swap(first, any_cell());
  }
  return grid;
}

}  // namespace

ScoredGrid anneal(Scorer& scorer, const TileSet& letters, int rows, int columns,
                  const Options& options, Random random,
                  const std::function<bool(const ScoredGrid&)>& go_on) {
  // The temperature is the share of the score whose loss is accepted about one time in three.
  constexpr double kHottest = 0.06;
  constexpr double kColdest = 0.012;
  constexpr int kStepsPerCell = 550;  // Many short runs do better than a few long ones.
  constexpr std::array kCheapness = {12, 12, 10, 8, 1};
  std::vector<Letter> pool;
  // A cheap tile is one that combines well.
  for (const Letter letter : letters.alphabet().letters())
    pool.insert(pool.end(), kCheapness[std::min(letters.points(letter), 4)], letter);
  ScoredGrid current{.grid = {.rows = rows, .columns = columns}};
  while (current.grid.cells.size() < rows * columns)
    current.grid.cells.push_back(pool[random.below(static_cast<int>(pool.size()))]);
  current.summary = scorer.summarise(current.grid, options);

  ScoredGrid best = current;
  std::unordered_map<std::uint64_t, Summary>
      scores;  // When it is cold, the same grids come up again.
  const int steps = kStepsPerCell * rows * columns;
  for (int step = 0; step < steps && go_on(best); ++step) {
    const Grid grid = neighbour_of(current.grid, pool, random);

    const double temperature =
        kHottest * std::pow(kColdest / kHottest, static_cast<double>(step) / steps);
    const double least =
        current.summary.score * std::pow((random.below(1 << 20) + 1.0) / (1 << 20), temperature);
    const auto [known, is_new] =
        scores.try_emplace(checksum(bytes_of(std::span(grid.cells.begin(), grid.cells.end()))));
    if (is_new) known->second = scorer.summarise(grid, options);
    const Summary summary = known->second;
    if (summary.score >= least) current = {.grid = grid, .summary = summary};
    if (summary.score > best.summary.score) best = current;
  }
  return best;
}

}  // namespace wordhall::boggle
