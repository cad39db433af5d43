#pragma once

#include <memory>
#include <vector>

#include "engine/base/instructions.hpp"
#include "engine/boggle/grid.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall::boggle {

// Counts and scores a grid's words, several times as fast as listing them. Use one per thread;
// copies share their graph.
//
// A depth-first search spends most of its time on branches that cannot be predicted. This one keeps
// a list of unfinished paths and takes one step on each in turn. A step always writes its two
// successors, and only moves the end of the list by whether they are alive, so it has no branch and
// the processor overlaps many.
class Scorer {
 public:
  explicit Scorer(const Lexicon& lexicon, Instructions instructions = Instructions::kBest);
  Scorer(const Scorer& other);
  Scorer& operator=(const Scorer&) = delete;
  ~Scorer();

  Summary summarise(const Grid& grid, const Options& options);
  // Fails if the last search gave up, and so missed words.
  [[nodiscard]] Result<> check_finished() const;

 private:
  struct Graph;
  template <class Cells>
  class Search;

  std::shared_ptr<const Graph> graph_;
  Instructions instructions_;
  long paths_ = 0;
  std::unique_ptr<Search<std::uint32_t>> small_;  // For up to 32 cells.
  std::unique_ptr<Search<std::uint64_t>> large_;
};

}  // namespace wordhall::boggle
