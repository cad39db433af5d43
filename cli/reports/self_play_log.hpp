#pragma once

#include <fstream>
#include <map>
#include <mutex>

#include "bots/evaluation/self_play.hpp"
#include "platform/files.hpp"

namespace wordhall::cli {

// Writes games of self-play as records and as a table of turns (docs/commands.md), in their order
// whichever thread finishes first.
class SelfPlayLog {
 public:
  // The rules and the lexicon must outlive it.
  SelfPlayLog(const Rules& rules, const Lexicon& lexicon) : rules_(rules), lexicon_(lexicon) {}

  // Either may be empty, and the table may be "-".
  Result<> open(const std::string& record_folder, const std::string& table);
  // Any thread may call it.
  void add(const SelfPlayGame& game);
  Result<> close();

 private:
  [[nodiscard]] std::string rows_of(const SelfPlayGame& game) const;

  const Rules& rules_;
  const Lexicon& lexicon_;
  std::string record_folder_;
  std::string table_;
  std::ofstream file_;
  std::ostream* out_ = &file_;
  std::mutex mutex_;  // For all below.
  std::map<std::size_t, std::string> waiting_;
  std::size_t written_ = 0;
  Result<> outcome_;
};

}  // namespace wordhall::cli
