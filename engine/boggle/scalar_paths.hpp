#pragma once

#include <span>

#include "engine/boggle/grid_masks.hpp"

namespace wordhall::boggle {

// The unfinished paths of a PathSearch, on any grid and any processor. A step always writes its two
// successors, and only moves the end of the list by whether they are alive, so it has no branch to
// mispredict and the processor overlaps many.
template <class Mask>
class ScalarPaths {
 public:
  using Masks = GridMasks<Mask>;
  using Tree = PrefixTree<Mask>;
  static constexpr std::size_t kBatch = 512;
  static constexpr std::size_t kRoomForWords = kBatch;

  ScalarPaths(const Masks& grid, Tree& tree) : grid_(grid), tree_(tree) {}

  std::size_t start() {
    fill_tables();
    waiting_.clear();
    std::size_t count = 0;
    const Node root = tree_.nodes()[Tree::kRoot];
    for (const int cell : SetBits(cells_after(root)))
      batches_[current_][count++] = {.node = root, .untried = Cells{1} << cell};
    return count;
  }

  std::size_t step(std::size_t count, std::uint32_t*& found) {
    const Path* paths = batches_[current_].data();
    Path* next = batches_[current_ ^= 1].data();
    return even_out(next, step_each({paths, count}, next, found));
  }

 private:
  using Cells = Mask;
  using Node = typename Tree::Node;
  static constexpr int kLetterBytes = Masks::kLetterBytes;

  struct Path {
    Node node;
    Cells used = 0;
    Cells untried = 0;  // The cells that it could go on to, and has not yet.
  };

  void fill_tables() {
    for (int byte = 0; byte < kLetterBytes; ++byte) {
      auto& table = cells_by_byte_[byte];
#pragma GCC unroll 7
      for (int bit = 0; bit < Tree::kLettersAByte; ++bit) {
        const Cells added = grid_.cells_with(byte, bit);
        for (int lower = 0; lower < 1 << bit; ++lower)
          table[(1 << bit) + lower] = table[lower] | added;
      }
    }
  }

  [[nodiscard]] Cells cells_after(const Node& node) const {
    const std::string_view bytes = bytes_of(std::span(&node.next, 1));
    Cells cells = 0;
    for (int byte = 0; byte < kLetterBytes; ++byte)
      cells |= cells_by_byte_[byte][static_cast<std::uint8_t>(bytes[byte])];
    return cells;
  }

  // Returns how many paths it wrote to `out`: at most two for each.
  std::size_t step_each(std::span<const Path> paths, Path* out, std::uint32_t*& found) {
    const Node* nodes = tree_.nodes();
    const Cells long_faces = grid_.long_faces();
    Path* end = out;
    for (const Path& path : paths) {
      const Cells untried = path.untried;
      const Cells others = untried & (untried - 1);
      const Cells used = path.used | (untried ^ others);
      const int cell = std::countr_zero(untried);
      std::uint32_t child = path.node.child(grid_.earlier_letters()[cell]);
      *end = path;
      end->untried = others;
      end += static_cast<int>(others != 0);

      if (has_bit(long_faces, cell) || !nodes[child].is_open()) [[unlikely]] {
        child = grid_.finish_step(tree_, cell, child);
        nodes = tree_.nodes();
      }
      const Node& node = nodes[child];
      const Cells onward = cells_after(node) & grid_.neighbours()[cell] & ~used;
      const std::uint32_t words = node.words();
      *end = {.node = node, .used = used, .untried = onward};
      end += static_cast<int>(onward != 0);
      *found = child;
      found += words;
    }
    return end - out;
  }

  // Paths beyond a batch wait on a stack, which keeps the batch in cache and the memory bounded.
  std::size_t even_out(Path* paths, std::size_t count) {
    if (count > kBatch) waiting_.insert(waiting_.end(), paths + kBatch, paths + count);
    if (count >= kBatch || waiting_.empty()) return std::min(count, kBatch);
    const std::size_t taken = std::min(kBatch - count, waiting_.size());
    std::ranges::copy(std::span(waiting_).last(taken), paths + count);
    waiting_.resize(waiting_.size() - taken);
    return count + taken;
  }

  const Masks& grid_;
  Tree& tree_;
  // The cells that show any of a set of letters, for each byte of the set.
  std::array<std::array<Cells, 1 << Tree::kLettersAByte>, kLetterBytes> cells_by_byte_{};
  std::array<std::array<Path, 2 * kBatch>, 2> batches_{};
  std::vector<Path> waiting_;
  std::size_t current_ = 0;
};

}  // namespace wordhall::boggle
