#pragma once

#include <array>
#include <atomic>
#include <csignal>
#include <tuple>

namespace wordhall {

// While this lives, Ctrl-C and requests to terminate only raise a flag, so that a long job can
// stop in good order.
class Interruption {
 public:
  Interruption() {
    for (std::size_t i = 0; i < kSignals.size(); ++i) {
      earlier_[i] = std::signal(kSignals[i], [](int number) { raised = number; });
      if (earlier_[i] == SIG_IGN)
        std::ignore = std::signal(kSignals[i], SIG_IGN);  // As under nohup.
    }
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() {
    for (std::size_t i = 0; i < kSignals.size(); ++i)
      std::ignore = std::signal(kSignals[i], earlier_[i]);
  }

  static bool happened() { return raised != 0; }
  // The last that came, or 0.
  static int signal() { return raised; }

 private:
  static constexpr std::array kSignals = {SIGINT, SIGTERM, SIGHUP};
  static inline std::atomic<int> raised = 0;

  std::array<void (*)(int), kSignals.size()> earlier_{};
};

}  // namespace wordhall
