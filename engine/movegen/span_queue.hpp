#pragma once

#include <algorithm>
#include <vector>

#include "engine/movegen/line.hpp"

namespace wordhall {

// Hands out spans from the highest bound down. The order need not be exact, so they go into
// buckets about two points wide, which costs less than sorting.
class SpanQueue {
 public:
  struct Entry {
    Equity bound;
    std::uint8_t line = 0;
    std::uint8_t span = 0;
    std::uint16_t next = 0;
  };

  explicit SpanQueue(std::size_t lines) : entries_((lines * Line::kMaxSpans) + 1) {}

  void clear() { count_ = 0; }

  // Writes the entry either way, to spare the caller a branch.
  void add_if(bool wanted, const Entry& entry) {
    entries_[count_] = entry;
    count_ += wanted ? 1 : 0;
  }

  // Visits each entry whose bound still reaches `threshold()` when its turn comes.
  template <class Threshold, class Visit>
  void drain(Threshold threshold, Visit visit) {
    const Equity floor = std::max(threshold(), Equity());
    std::array<std::uint16_t, kBuckets> heads{};
    heads.fill(kNone);
    for (int i = 0; i < count_; ++i) {
      entries_[i].next =
          std::exchange(heads[bucket_of(entries_[i].bound, floor)], static_cast<std::uint16_t>(i));
    }
    for (int bucket = kBuckets - 1; bucket >= bucket_of(threshold(), floor); --bucket) {
      for (std::uint16_t i = heads[bucket]; i != kNone; i = entries_[i].next) {
        if (entries_[i].bound >= threshold()) visit(entries_[i]);
      }
    }
  }

 private:
  static constexpr int kBuckets = 64;
  static constexpr std::uint16_t kNone = UINT16_MAX;

  static int bucket_of(Equity bound, Equity floor) {
    return std::clamp((bound.millipoints >> 11) - (floor.millipoints >> 11), 0, kBuckets - 1);
  }

  std::vector<Entry> entries_;
  int count_ = 0;
};

}  // namespace wordhall
