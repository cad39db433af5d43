#pragma once

#include <algorithm>
#include <vector>

#include "engine/endgame/line_speller.hpp"

namespace wordhall::endgame {

// A play changes few lines, and a search meets the same line with the same rack over and over. So
// the plays of each are spelled once and then looked up.
class PlayMemo {
 public:
  static constexpr int kNoWayOut = -1;

  struct Entry {
    std::uint64_t key = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    int best_out = kNoWayOut;  // The highest score that uses every tile.
  };

  explicit PlayMemo(std::size_t most_bytes)
      : most_entries_(std::max(kFewestEntries, std::bit_floor(most_bytes / kBytesAnEntry))),
        entries_(kFewestEntries) {}

  // Starts afresh, and larger, if it is full. Entries found before are then no longer good.
  void make_room() {
    if (plays_.size() < entries_.size() * kPlaysAnEntry &&
        (spelled_ < entries_.size() || entries_.size() == most_entries_))
      return;
    const std::size_t size = std::min(entries_.size() * 4, most_entries_);
    entries_.assign(size, {});
    recent_ = {};
    plays_.clear();
    plays_.reserve(size * (kPlaysAnEntry + 1));
    spelled_ = 0;
  }

  // A position's lines are mostly those of the last few, and so are found without a trip to memory.
  [[nodiscard]] const Entry& recent(std::uint64_t key) const {
    return recent_[key % recent_.size()];
  }
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&entries_[slot(key)]); }

  // `spell` appends the plays to a list.
  template <class Spell>
  Entry find(std::uint64_t key, Spell spell) {
    Entry& entry = entries_[slot(key)];
    Entry& copy = recent_[key % recent_.size()];
    if (entry.key == key) return copy = entry;
    entry = {.key = key, .first = static_cast<std::uint32_t>(plays_.size())};
    spell(plays_);
    ++spelled_;
    entry.count = static_cast<std::uint32_t>(plays_.size()) - entry.first;
    for (const LinePlay& play : plays(entry)) {
      if (play.leave == 0) entry.best_out = std::max(entry.best_out, int{play.score});
    }
    return copy = entry;
  }

  [[nodiscard]] std::span<const LinePlay> plays(const Entry& entry) const {
    return std::span(plays_).subspan(entry.first, entry.count);
  }

 private:
  static constexpr std::size_t kFewestEntries = 1 << 12;
  static constexpr std::size_t kPlaysAnEntry = 4;
  static constexpr std::size_t kBytesAnEntry = sizeof(Entry) + (kPlaysAnEntry * sizeof(LinePlay));

  [[nodiscard]] std::size_t slot(std::uint64_t key) const { return key & (entries_.size() - 1); }

  std::size_t most_entries_;
  std::vector<Entry> entries_;
  std::array<Entry, 2048> recent_{};
  std::vector<LinePlay> plays_;
  std::size_t spelled_ = 0;
};

}  // namespace wordhall::endgame
