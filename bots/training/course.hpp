#pragma once

#include <functional>

#include "engine/crossword/rules.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "platform/files.hpp"

namespace wordhall::training {

struct Course {
  Path output;         // A KLV2 file. The model goes beside it.
  bool small = false;  // Instead, only a FittedLeaves is written there.
  int games = 0;
  std::uint64_t seed = 0;
  std::size_t threads = 1;
  std::function<void(std::string_view step)> on_step;
  std::function<void(double fraction)> on_progress;  // Of the step.
};

// Where the model that belongs with a file of leaves is kept.
Path model_path(const Path& leaves);

// Plays rounds of games, first for the leaves and then for the model. It saves after each, and goes
// on from what an earlier run of the same course saved. Returns how many rounds it played.
Result<int> train(const Rules& rules, const Lexicon& lexicon, const Course& course);

}  // namespace wordhall::training
