#pragma once

#include <chrono>
#include <functional>

#include "bots/tournament/game_result.hpp"
#include "platform/descriptor.hpp"
#include "platform/files.hpp"
#include "platform/line_reader.hpp"

namespace wordhall::tournament {

// A line of JSON for the plan, and then one for each game as it ends (docs/tournaments.md).
class ResultsReader {
 public:
  static Result<ResultsReader> open(const Path& path);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  // A last line that a crash cut short is passed over.
  Result<> for_each_game(const std::function<Result<>(GameResult)>& take);

 private:
  ResultsReader(Path path, Descriptor file)
      : path_(std::move(path)), file_(std::move(file)), lines_(file_.get(), kMegabyte) {}

  std::optional<Result<Json>> next_object();

  Path path_;
  Descriptor file_;
  LineReader lines_;
  Plan plan_;
};

class ResultsWriter {
 public:
  // Starts the file, or else checks that it is this plan's and hands its games to `take`. It is
  // locked against other runs.
  static Result<ResultsWriter> open(const Path& path, const Plan& plan,
                                    const std::function<Result<>(GameResult)>& take);

  // As the file has it.
  [[nodiscard]] const Plan& plan() const { return plan_; }

  // It survives the program's death at once, and the computer's within a second.
  Result<> add(const GameResult& result);
  // Empties a file that holds no game, so that another plan may use it. False if it holds any.
  bool clear_if_unused();

 private:
  ResultsWriter(Path path, Plan plan, Descriptor file)
      : path_(std::move(path)), plan_(std::move(plan)), file_(std::move(file)) {}

  Result<> append(const Json& line);
  Result<> mend_last_line();

  Path path_;
  Plan plan_;
  Descriptor file_;
  bool has_games_ = false;
  std::chrono::steady_clock::time_point synced_;
};

}  // namespace wordhall::tournament
