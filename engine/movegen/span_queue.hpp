#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "engine/movegen/line.hpp"

namespace wordhall {

// Hands out spans from the highest bound down. The order need not be exact, so they go into
// buckets about two points wide, which costs less than sorting.
class SpanQueue {
 public:
  struct Entry {
    Equity bound;
    std::uint16_t line = 0;
    std::uint16_t span = 0;
    std::uint16_t bucket = 0;  // The highest bounds are in bucket 0.
  };

  explicit SpanQueue(std::size_t lines)
      : entries_((lines * Line::kMaxSpans) + 1), sorted_(entries_.size()) {}

  // Room for every span and one more. `sort` is told how many were written.
  [[nodiscard]] Entry* room() { return entries_.data(); }

  // A counting sort. No bound is below `threshold`.
  void sort(const Entry* end, Equity threshold) {
    floor_ = std::max(threshold, Equity());
    const std::span<Entry> entries = std::span(entries_).first(end - entries_.data());
    starts_ = {};
    for (Entry& entry : entries) {
      entry.bucket = bucket_of(entry.bound);
      ++starts_[entry.bucket + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    Entry* sorted = sorted_.data();
    for (const Entry& entry : entries) sorted[starts_[entry.bucket]++] = entry;
  }

  // Once sorted: the first entries, among which are all that reach `threshold`.
  [[nodiscard]] std::span<const Entry> reaching(Equity threshold) const {
    return std::span(sorted_).first(starts_[bucket_of(threshold)]);
  }

 private:
  static constexpr int kBuckets = 64;

  [[nodiscard]] std::uint16_t bucket_of(Equity bound) const {
    return static_cast<std::uint16_t>(
        kBuckets - 1 -
        std::clamp((bound.millipoints >> 11) - (floor_.millipoints >> 11), 0, kBuckets - 1));
  }

  std::vector<Entry> entries_;
  std::vector<Entry> sorted_;
  std::array<std::uint16_t, kBuckets + 1> starts_{};  // After sorting, where each bucket ends.
  Equity floor_;
};

}  // namespace wordhall
