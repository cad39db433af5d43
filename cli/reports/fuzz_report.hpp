#pragma once

#include <span>
#include <string>

#include "bots/fuzzing/campaign.hpp"
#include "cli/common/output.hpp"
#include "cli/common/setup.hpp"

namespace wordhall::cli {

// What `wordhall fuzz` did, with all that is needed to say how to do it again.
struct FuzzRun {
  std::vector<fuzzing::Subject> subjects;
  std::vector<SetupFlags> flags;      // That choose each subject alone.
  std::optional<std::uint64_t> seed;  // A replay has none.
  fuzzing::Report report;
  std::optional<std::vector<fuzzing::Entry>> replayed;
  bool interrupted = false;
};

// For a POSIX shell.
std::string replay_command(const SetupFlags& flags, const fuzzing::Script& script);

Json fuzz_json(const FuzzRun& run);
std::string fuzz_text(const FuzzRun& run);

// One of the two, and the status.
Answer fuzz_answer(const FuzzRun& run, bool json);

}  // namespace wordhall::cli
