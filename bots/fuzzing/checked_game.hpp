#pragma once

#include <functional>

#include "bots/fuzzing/check.hpp"
#include "bots/fuzzing/script.hpp"

namespace wordhall::fuzzing {

// A property that did not hold.
struct Breach {
  Property property = Property::kCrash;
  std::string message;
};

struct PlayOptions {
  // Sensible play follows the script until the game ends, or cannot.
  bool to_the_end = false;
  // Check just this one. With `kCrash`, which needs no check, the game is merely played.
  std::optional<Property> only;
  std::function<void(const Attempt&)> observe;  // Called before the checks.
};

struct PlayedGame {
  Script script;             // The steps that were taken, which alone give the same game again.
  std::vector<Step> needed;  // The same without inspections, or refusals before the last step.
  ActionCounts actions;
  std::optional<Breach> breach;      // The game stops at the first.
  std::optional<Action> unanswered;  // The one at which the rules threw an exception.
  Snapshot last;
};

// Plays a script, and checks the properties as it goes.
PlayedGame play_checked(const Subject& subject, const Script& script,
                        const PlayOptions& options = {});

}  // namespace wordhall::fuzzing
