#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace wordhall::endgame {

// What the threads of a search have learned about positions. A value is the spread still to come,
// so the score does not matter.
class ValueTable {
 public:
  static constexpr int kUnknown = 2047;  // Only smaller values are kept.
  static constexpr int kMostEffort = 63;

  struct Facts {
    std::int64_t at_least : 12 = -kUnknown;  // These two are proven.
    std::int64_t at_most : 12 = kUnknown;
    std::int64_t guess : 12 = 0;
    std::uint64_t effort : 6 = 0;  // That went into the guess.
    std::uint64_t guess_is_floor : 1 = 0;
    std::uint64_t guess_is_ceiling : 1 = 0;
    std::uint64_t best : 20 = 0;  // The move's number among all, from 1.
  };

  explicit ValueTable(std::size_t most_bytes)
      : most_slots_(std::max(kFewestSlots, std::bit_floor(most_bytes / sizeof(Slot)))),
        slots_(kFewestSlots) {}

  // Only while no search is running.
  void make_room_for(std::size_t positions) {
    if (positions <= slots_.size() || slots_.size() == most_slots_) return;
    const std::size_t wanted = std::max(std::bit_ceil(positions), slots_.size() * 4);
    // Old and new are held together for a moment, so the last step is a long one.
    std::vector<Slot> old(wanted * 4 > most_slots_ ? most_slots_ : wanted);
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.facts != 0) store(slot.check ^ slot.facts, std::bit_cast<Facts>(slot.facts.load()));
    }
  }

  // Likewise.
  void clear() {
    for (Slot& slot : slots_) slot.write(0, std::bit_cast<Facts>(std::uint64_t{0}));
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[first_place(key)]); }

  [[nodiscard]] std::optional<Facts> find(std::uint64_t key) const {
    for (const std::size_t place : {first_place(key), first_place(key) + 1}) {
      if (const auto [found, facts] = slots_[place].read(); found == key) return facts;
    }
    return {};
  }

  // Of a pair of slots, the first keeps the costlier position and the second takes any.
  void store(std::uint64_t key, Facts facts) {
    Slot* slot = &slots_[first_place(key)];
    const auto [old_key, old] = slot->read();
    if (old_key != key && old.effort > facts.effort) {
      ++slot;
    } else if (old_key != key) {
      slot[1].write(old_key, old);
    }
    slot->write(key, facts);
  }

  // Threads put off a position that another is working on.
  std::atomic<std::uint64_t>& claim_on(std::uint64_t key) { return claims_[key % claims_.size()]; }

 private:
  static constexpr std::size_t kFewestSlots = 1 << 12;

  // Half of one write and half of another match no key, so no lock is needed.
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> facts;

    [[nodiscard]] std::pair<std::uint64_t, Facts> read() const {
      const std::uint64_t bits = facts.load(std::memory_order_relaxed);
      return {check.load(std::memory_order_relaxed) ^ bits, std::bit_cast<Facts>(bits)};
    }
    void write(std::uint64_t key, Facts value) {
      const auto bits = std::bit_cast<std::uint64_t>(value);
      check.store(key ^ bits, std::memory_order_relaxed);
      facts.store(bits, std::memory_order_relaxed);
    }
  };

  [[nodiscard]] std::size_t first_place(std::uint64_t key) const {
    return key & (slots_.size() - 2);
  }

  std::size_t most_slots_;
  std::vector<Slot> slots_;
  std::array<std::atomic<std::uint64_t>, 1024> claims_{};
};

}  // namespace wordhall::endgame
