#pragma once

#include <chrono>
#include <span>

#include "bots/fuzzing/design.hpp"
#include "bots/fuzzing/transcript.hpp"

namespace wordhall::fuzzing {

struct Plan {
  std::int64_t games = 0;                             // Over all the subjects, which take turns.
  std::optional<std::chrono::duration<double>> time;  // In place of `games`.
  std::uint64_t seed = 0;
  std::size_t threads = 1;
  std::function<bool()> should_stop = [] { return false; };  // Called on any thread.
  // These two are called on the calling thread.
  std::function<void(double fraction, std::int64_t games, std::int64_t failed)> on_progress;
  std::function<void()> on_shrinking;
};

// One property that one subject broke.
struct Failure {
  std::size_t subject = 0;
  std::int64_t games = 0;  // In which it did.
  Breach breach;
  Script script;  // The shortest that was found.
  std::vector<Entry> entries;
};

struct Report {
  std::int64_t games = 0;
  ActionCounts actions;
  std::vector<Failure> failures;
  std::vector<Design> designs;  // By subject.
};

// Half of each subject's games start with a random script, and half are sensible play throughout.
// A game follows from the seed and its number alone, and those played are always the first ones,
// so the report does not depend on the threads.
Report run_campaign(std::span<const Subject> subjects, const Plan& plan);

// The report on one game that has been played already, of subject 0.
Report report_on(const Transcript& transcript);

}  // namespace wordhall::fuzzing
