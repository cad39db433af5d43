#pragma once

#include "bots/tournament/director.hpp"
#include "cli/common/output.hpp"

namespace wordhall::cli {

// Where a tournament's results go, beside standard output. An empty one is not wanted.
struct TournamentFiles {
  std::string results;
  std::string records;  // A folder.
  std::string csv;
  std::string html;
};

// Plays or resumes a tournament, with progress, and reports on it. An interruption is a "no".
Result<Status> run_tournament(const tournament::Plan& plan,
                              const tournament::Conditions& conditions, std::size_t lanes,
                              const TournamentFiles& files, const Output& output);

// `files.results` gets the whole tournament.
Result<Status> merge_tournament(std::span<const std::string> parts, const TournamentFiles& files,
                                const Output& output);

}  // namespace wordhall::cli
