#pragma once

#ifdef __x86_64__

#include "engine/base/avx512.hpp"
#include "engine/boggle/grid_masks.hpp"

namespace wordhall::boggle {

// The unfinished paths of a PathSearch, which AVX-512 steps sixteen at a time.
class VectorPaths {
 public:
  using Masks = GridMasks<std::uint32_t>;
  using Tree = Masks::Tree;
  static constexpr std::size_t kBatch = 512;
  static constexpr std::size_t kRoomForWords = kBatch + avx512::kLanes;

  VectorPaths(const Masks& grid, Tree& tree) : grid_(grid), tree_(tree) {}

  [[WH_AVX512]] std::size_t start() {
    fill_tables();
    waiting_.clear();
    const Tree::Node root = tree_.nodes()[Tree::kRoot];
    const Lanes next = Lanes{} + root.next;
    std::size_t count = 0;
    for (const int first_cell : {0, 16}) {
      const Lanes cell = (Lanes{} + 1) << (avx512::kLaneNumbers + first_cell);
      count = append(batches_[current_], count, avx512::kAllLanes,
                     {next, Lanes{} + root.facts, Lanes{}, cells_showing(next) & cell});
    }
    return count;
  }

  [[WH_AVX512]] std::size_t step(std::size_t count, std::uint32_t*& found) {
    const Batch& paths = batches_[current_];
    Batch& next = batches_[current_ ^= 1];
    return even_out(next, step_each(paths, count, next, found));
  }

 private:
  using Lanes = avx512::Lanes;
  using LaneSet = avx512::LaneSet;
  static constexpr std::size_t kLanes = avx512::kLanes;

  // A path is the two halves of a node, the cells that it has used, and those that it has yet to
  // try.
  enum Field : std::uint8_t { kNext, kFacts, kUsed, kUntried, kFields };
  using Batch = std::array<std::array<std::uint32_t, (2 * kBatch) + kLanes>, kFields>;

  // Adds those of the paths that can go on, and returns the batch's new size.
  [[WH_AVX512]] static std::size_t append(Batch& batch, std::size_t size, LaneSet among,
                                          const std::array<Lanes, kFields>& paths) {
    const LaneSet alive = avx512::nonzero(among, paths[kUntried]);
    for (int field = 0; field < kFields; ++field)
      avx512::store_packed(&batch[field][size], alive, paths[field]);
    return size + std::popcount(alive);
  }

  [[WH_AVX512]] void fill_tables() {
    constexpr std::array<LaneSet, 4> kIndexesWithBit = {0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};
    cells_by_nibble_ = {};
#pragma GCC unroll 4
    for (int byte = 0; byte < 4; ++byte) {
      for (int bit = 0; bit < Tree::kLettersAByte; ++bit) {
        cells_by_nibble_[(2 * byte) + (bit / 4)] |=
            avx512::only(kIndexesWithBit[bit % 4], Lanes{} + grid_.cells_with(byte, bit));
      }
    }
  }

  [[nodiscard, WH_AVX512]] Lanes cells_showing(Lanes letters) const {
    Lanes cells{};
    for (int nibble = 0; nibble < std::ssize(cells_by_nibble_); ++nibble)
      cells |= avx512::look_up(cells_by_nibble_[nibble], letters >> (4 * nibble));
    return cells;
  }

  // Returns how many paths it wrote to `out`: at most two for each.
  [[WH_AVX512]] std::size_t step_each(const Batch& paths, std::size_t count, Batch& out,
                                      std::uint32_t*& found) {
    using avx512::load, avx512::look_up, avx512::nonzero;
    std::size_t size = 0;
    for (std::size_t first = 0; first < count; first += kLanes) {
      const auto live = static_cast<LaneSet>((1U << std::min(count - first, kLanes)) - 1);
      const Lanes next = load(&paths[kNext][first]);
      const Lanes facts = load(&paths[kFacts][first]);
      const Lanes used = load(&paths[kUsed][first]);
      const Lanes untried = load(&paths[kUntried][first]);
      const Lanes step = untried & -untried;
      size = append(out, size, live, {next, facts, used, untried ^ step});

      const Lanes cell = avx512::highest_bit(step);
      const Lanes elder_children = avx512::popcount(next & look_up(grid_.earlier_letters(), cell));
      Lanes child = avx512::only(live, (facts >> Tree::kChildShift) + elder_children);
      auto [child_next, child_facts] = avx512::gather_halves(tree_.nodes(), child);
      const std::uint32_t unfinished = nonzero(live, step & grid_.long_faces()) |
                                       (live ^ nonzero(live, child_facts >> Tree::kChildShift));
      if (unfinished != 0) [[unlikely]] {
        for (const int lane : SetBits(unfinished))
          child[lane] = grid_.finish_step(tree_, static_cast<int>(cell[lane]), child[lane]);
        std::tie(child_next, child_facts) = avx512::gather_halves(tree_.nodes(), child);
      }
      const Lanes onward =
          cells_showing(child_next) & look_up(grid_.neighbours(), cell) & ~(used | step);
      size = append(out, size, live, {child_next, child_facts, used | step, onward});
      const LaneSet words = nonzero(live, child_facts & 1);
      avx512::store_packed(found, words, child);
      found += std::popcount(words);
    }
    return size;
  }

  // Paths beyond a batch wait on a stack, which bounds the memory.
  std::size_t even_out(Batch& batch, std::size_t count) {
    for (; count > kBatch; --count) {
      waiting_.emplace_back();
      for (int field = 0; field < kFields; ++field)
        waiting_.back()[field] = batch[field][count - 1];
    }
    for (; !waiting_.empty() && count < kBatch; ++count) {
      for (int field = 0; field < kFields; ++field) batch[field][count] = waiting_.back()[field];
      waiting_.pop_back();
    }
    return count;
  }

  // The cells that show any of a set of letters, for each four bits of the set.
  alignas(64) std::array<Lanes, 8> cells_by_nibble_{};
  std::array<Batch, 2> batches_{};
  const Masks& grid_;
  Tree& tree_;
  std::vector<std::array<std::uint32_t, kFields>> waiting_;
  std::size_t current_ = 0;
};

}  // namespace wordhall::boggle

#endif
