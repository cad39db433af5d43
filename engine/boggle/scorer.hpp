#pragma once

#include <memory>
#include <vector>

#include "engine/base/instructions.hpp"
#include "engine/boggle/grid.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall::boggle {

// Counts and scores a grid's words, several times as fast as listing them. Use one per thread,
// and keep it: it gets faster as it learns which prefixes are common.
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
  struct Searches;

  std::shared_ptr<const Lexicon> lexicon_;
  Instructions instructions_;
  long paths_ = 0;
  std::unique_ptr<Searches> searches_;
};

}  // namespace wordhall::boggle
