#pragma once

#include <cmath>
#include <cstdint>
#include <map>

namespace wordhall::fuzzing {

// A value with its 95% interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

inline constexpr double kZ95 = 1.959964;

// Counts of whole numbers, so the order in which threads add them cannot change a figure.
class Histogram {
 public:
  void add(int value) {
    ++counts_[value];
    ++size_;
  }

  [[nodiscard]] std::int64_t size() const { return size_; }

  // The least value that this share of them do not exceed. It must not be empty, as for `mean`.
  [[nodiscard]] int percentile(int percent) const {
    std::int64_t seen = 0;
    for (const auto& [value, count] : counts_) {
      seen += count;
      if (100 * seen >= percent * size_) return value;
    }
    return 0;
  }

  [[nodiscard]] Estimate mean() const {
    const auto size = static_cast<double>(size_);
    double mean = 0;
    for (const auto& [value, count] : counts_) mean += static_cast<double>(value * count) / size;
    double squares = 0;
    for (const auto& [value, count] : counts_)
      squares += (value - mean) * (value - mean) * static_cast<double>(count);
    const double margin = kZ95 * std::sqrt(squares / std::max(size - 1, 1.0) / size);
    return {.value = mean, .low = mean - margin, .high = mean + margin};
  }

  bool operator==(const Histogram&) const = default;

 private:
  std::map<int, std::int64_t> counts_;
  std::int64_t size_ = 0;
};

}  // namespace wordhall::fuzzing
