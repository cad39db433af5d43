#pragma once

#include <span>

#include "engine/boggle/grid_masks.hpp"
#include "engine/boggle/path_limit.hpp"
#include "engine/boggle/word_tally.hpp"

namespace wordhall::boggle {

// Scores a grid, by taking rounds of steps on its unfinished paths until none is left.
//
// `Paths` is ScalarPaths or VectorPaths. Its `start` and `step` return the size of the next round,
// and `step` appends the numbers of the words that it reaches.
template <class Paths>
class PathSearch {
 public:
  // The lexicon must outlive it.
  explicit PathSearch(const Lexicon& lexicon) : grid_(lexicon.alphabet()), tree_(lexicon.graph()) {}

  Summary run(const Grid& grid, const Options& options) {
    tree_.prune();
    grid_.load(grid, options.wrap);
    tally_.begin(options);

    std::uint32_t* found = found_.data();
    const auto tally_found = [&] {
      tally_.add(tree_, {found_.data(), std::exchange(found, found_.data())});
    };
    std::size_t count = unfinished_.start();
    for (paths_ = 0; count > 0 && paths_ <= kMostPaths; paths_ += static_cast<long>(count)) {
      count = unfinished_.step(count, found);
      if (found > &found_[found_.size() - Paths::kRoomForWords]) tally_found();
      if (tree_.is_full()) paths_ = kMostPaths + 1;  // Only a contrived list comes near.
    }
    tally_found();
    return tally_.summary();
  }

  [[nodiscard]] long paths() const { return paths_; }

 private:
  typename Paths::Masks grid_;
  typename Paths::Tree tree_;
  std::array<std::uint32_t, 4 * Paths::kRoomForWords> found_{};
  WordTally tally_;
  long paths_ = 0;
  Paths unfinished_{grid_, tree_};
};

}  // namespace wordhall::boggle
