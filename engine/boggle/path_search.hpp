#pragma once

#include <span>

#include "engine/boggle/grid_masks.hpp"
#include "engine/boggle/path_limit.hpp"
#include "engine/boggle/word_tally.hpp"

namespace wordhall::boggle {

// Scores any grid. It keeps a list of unfinished paths and takes one step on each in turn. A step
// always writes its two successors, and only moves the end of the list by whether they are alive,
// so it has no branch to mispredict and the processor overlaps many.
template <class Mask>
class PathSearch {
 public:
  // The lexicon must outlive it.
  explicit PathSearch(const Lexicon& lexicon) : grid_(lexicon.alphabet()), tree_(lexicon.graph()) {}

  Summary run(const Grid& grid, const Options& options) {
    tree_.prune();
    grid_.load(grid, options.wrap);
    fill_tables();

    Path* paths = batches_[0].data();
    Path* next = batches_[1].data();
    std::size_t count = 0;
    const Node root = tree_.nodes()[Tree::kRoot];
    for (const int cell : SetBits(cells_after(root)))
      paths[count++] = {.node = root, .untried = Cells{1} << cell};
    tally_.begin(options);
    for (paths_ = 0; count > 0 && paths_ <= kMostPaths; paths_ += static_cast<long>(count)) {
      count = step_each({paths, count}, next);
      std::swap(paths, next);
      count = even_out(paths, count);
      if (found_count_ + kBatch > found_.size()) tally_found();
      if (tree_.is_full()) paths_ = kMostPaths + 1;  // Only a contrived list comes near.
    }
    waiting_.clear();
    tally_found();
    return tally_.summary();
  }

  [[nodiscard]] long paths() const { return paths_; }

 private:
  using Cells = Mask;
  using Tree = PrefixTree<Mask>;
  using Node = typename Tree::Node;
  static constexpr int kLetterBytes = GridMasks<Mask>::kLetterBytes;
  static constexpr std::size_t kBatch = 512;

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
  std::size_t step_each(std::span<const Path> paths, Path* out) {
    const Node* nodes = tree_.nodes();
    const Cells long_faces = grid_.long_faces();
    std::uint32_t* found = found_.data() + found_count_;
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
    found_count_ = found - found_.data();
    return end - out;
  }

  void tally_found() { tally_.add(tree_, std::span(found_).first(std::exchange(found_count_, 0))); }

  // Paths beyond a batch wait on a stack, which keeps the batch in cache and the memory bounded.
  std::size_t even_out(Path* paths, std::size_t count) {
    if (count > kBatch) waiting_.insert(waiting_.end(), paths + kBatch, paths + count);
    if (count >= kBatch || waiting_.empty()) return std::min(count, kBatch);
    const std::size_t taken = std::min(kBatch - count, waiting_.size());
    std::ranges::copy(std::span(waiting_).last(taken), paths + count);
    waiting_.resize(waiting_.size() - taken);
    return count + taken;
  }

  GridMasks<Mask> grid_;
  // The cells that show any of a set of letters, for each byte of the set.
  std::array<std::array<Cells, 1 << Tree::kLettersAByte>, kLetterBytes> cells_by_byte_{};
  Tree tree_;
  std::array<std::array<Path, 2 * kBatch>, 2> batches_{};
  std::vector<Path> waiting_;
  std::array<std::uint32_t, 4 * kBatch> found_{};
  std::size_t found_count_ = 0;
  WordTally tally_;
  long paths_ = 0;
};

}  // namespace wordhall::boggle
