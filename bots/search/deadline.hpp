#pragma once

#include <chrono>
#include <functional>
#include <utility>

namespace wordhall {

using Seconds = std::chrono::duration<double>;

// When a search must stop. It counts in shares of the time allowed, so that a test can count steps
// instead.
class Deadline {
 public:
  // `spent` rises from 0, and reaches 1 when the search must stop. Any thread may call it.
  explicit Deadline(std::function<double()> spent) : spent_(std::move(spent)) {}

  static Deadline after(Seconds allowed, const std::function<bool()>& interrupted = {}) {
    return Deadline([=, start = std::chrono::steady_clock::now()] {
      if (allowed.count() <= 0 || (interrupted && interrupted())) return 1.0;
      return (std::chrono::steady_clock::now() - start) / allowed;
    });
  }

  [[nodiscard]] double spent() const { return spent_(); }
  [[nodiscard]] bool passed() const { return spent_() >= 1; }

  // Ends once that share of the time now left has gone.
  [[nodiscard]] Deadline share(double fraction) const {
    return Deadline([spent = spent_, start = spent_(), fraction] {
      const double now = spent();
      return now >= 1 || fraction <= 0 ? 1 : (now - start) / ((1 - start) * fraction);
    });
  }

 private:
  std::function<double()> spent_;
};

}  // namespace wordhall
