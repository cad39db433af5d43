#pragma once

#include <chrono>
#include <functional>
#include <optional>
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
  // `news` follows the bar and the time left.
  void advance(double fraction, const std::function<std::string()>& news = {});
  // Makes way for other output.
  void clear() const;

 private:
  void draw(std::string_view line) const;

  bool enabled_;
  bool on_terminal_;
  std::string step_;
  std::chrono::steady_clock::time_point drawn_at_;
  std::optional<std::pair<std::chrono::steady_clock::time_point, double>>
      first_;  // The first report.
};

}  // namespace wordhall::cli
