#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace wordhall::cli {

// Shows on standard error how a long job is going: on a terminal as one line that is rewritten and
// finally erased, and elsewhere as a line for each step.
class Progress {
 public:
  explicit Progress(bool enabled);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void begin(std::string_view step);
  void advance(double fraction);

 private:
  void draw(std::string_view line) const;

  bool enabled_;
  bool on_terminal_;
  std::string step_;
  std::chrono::steady_clock::time_point drawn_at_;
};

}  // namespace wordhall::cli
