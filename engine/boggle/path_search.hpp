#pragma once

#include <span>
#include <tuple>

#include "engine/boggle/path_limit.hpp"
#include "engine/boggle/word_tally.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall::boggle {

// Scores any grid. It keeps a list of unfinished paths and takes one step on each in turn. A step
// always writes its two successors, and only moves the end of the list by whether they are alive,
// so it has no branch to mispredict and the processor overlaps many.
//
// `Mask` must have a bit for each cell, and for each letter.
template <class Mask>
class PathSearch {
 public:
  static constexpr int kLetterBytes = sizeof(Mask) == 4 ? 4 : 6;
  static constexpr int kMostLetters = kLetterBytes * PrefixTree<Mask>::kLettersAByte;

  // The lexicon must outlive it.
  explicit PathSearch(const Lexicon& lexicon) : tree_(lexicon.graph()) {
    if (const auto qu = lexicon.alphabet().read_word("QU"); qu && qu->size() == 2) {
      q_ = qu->front();
      u_ = qu->back();
    }
  }

  Summary run(const Grid& grid, const Options& options) {
    tree_.prune();
    lay_out(grid, options.wrap);

    Path* paths = batches_[0].data();
    Path* next = batches_[1].data();
    std::size_t count = 0;
    const Node root = tree_.nodes()[Tree::kRoot];
    for (const int cell : SetBits(cells_after(root)))
      paths[count++] = {.node = root, .untried = Cells{1} << cell};
    tally_.begin(options);
    for (paths_ = 0; count > 0 && paths_ <= kMostPaths; paths_ += static_cast<long>(count)) {
      count = step_each(grid, {paths, count}, next);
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
  using Letters = Mask;
  using Tree = PrefixTree<Letters>;
  using Node = typename Tree::Node;
  static constexpr std::size_t kBatch = 512;

  static constexpr auto kEarlierLetters = [] {
    std::array<Letters, 1 + kMostLetters> sets{};
    for (int letter = 0; letter <= kMostLetters; ++letter)
      sets[letter] = Tree::bit_of(static_cast<Letter>(letter)) - 1;
    return sets;
  }();

  struct Path {
    Node node;
    Cells used = 0;
    Cells untried = 0;  // The cells that it could go on to, and has not yet.
  };

  void lay_out(const Grid& grid, bool wrap) {
    if (std::exchange(shape_, {grid.rows, grid.columns, wrap}) != shape_)
      find_neighbours(grid, wrap);
    std::array<Cells, 1 + kMostLetters> cells_with{};
    for (int cell = 0; cell < grid.cells.size(); ++cell) {
      cells_with[index(grid.cells[cell])] |= Cells{1} << cell;
      earlier_letters_[cell] = kEarlierLetters[index(grid.cells[cell])];
    }
    long_faces_ = cells_with[index(q_)];
    for (std::size_t cell = 0; cell < grid.tails.size(); ++cell)
      long_faces_ |= static_cast<Cells>(!grid.tails[cell].empty()) << cell;
    for (int byte = 0; byte < kLetterBytes; ++byte) {
      auto& table = cells_by_byte_[byte];
#pragma GCC unroll 7
      for (int bit = 0; bit < Tree::kLettersAByte; ++bit) {
        const Cells added = cells_with[1 + (byte * Tree::kLettersAByte) + bit];
        for (int lower = 0; lower < 1 << bit; ++lower)
          table[(1 << bit) + lower] = table[lower] | added;
      }
    }
  }

  [[gnu::noinline]] void find_neighbours(const Grid& grid, bool wrap) {
    for (int cell = 0; cell < grid.cells.size(); ++cell) {
      neighbours_[cell] = 0;
      for (int other = 0; other < grid.cells.size(); ++other) {
        if (touch(grid.rows, grid.columns, wrap, cell, other))
          neighbours_[cell] |= Cells{1} << other;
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
  std::size_t step_each(const Grid& grid, std::span<const Path> paths, Path* out) {
    const Node* nodes = tree_.nodes();
    const Cells long_faces = long_faces_;
    std::uint32_t* found = found_.data() + found_count_;
    Path* end = out;
    for (const Path& path : paths) {
      const Cells untried = path.untried;
      const Cells others = untried & (untried - 1);
      const Cells used = path.used | (untried ^ others);
      const int cell = std::countr_zero(untried);
      std::uint32_t child = path.node.child(earlier_letters_[cell]);
      *end = path;
      end->untried = others;
      end += static_cast<int>(others != 0);

      if (has_bit(long_faces, cell) || !nodes[child].is_open()) [[unlikely]] {
        child = finish_step(grid, cell, child);
        nodes = tree_.nodes();
      }
      const Node& node = nodes[child];
      const Cells onward = cells_after(node) & neighbours_[cell] & ~used;
      const std::uint32_t words = node.words();
      *end = {.node = node, .used = used, .untried = onward};
      end += static_cast<int>(onward != 0);
      *found = child;
      found += words;
    }
    found_count_ = found - found_.data();
    return end - out;
  }

  // Takes the rest of a face such as Qu, and opens the node that is reached.
  [[gnu::noinline]] std::uint32_t finish_step(const Grid& grid, int cell, std::uint32_t node) {
    if (grid.cells[cell] == q_ && grid.tail(cell).empty()) node = tree_.follow(node, u_);
    for (const Letter letter : grid.tail(cell)) node = tree_.follow(node, letter);
    tree_.open(node);
    return node;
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

  std::array<Cells, 8 * sizeof(Cells)> neighbours_{};
  std::array<Letters, 8 * sizeof(Cells)> earlier_letters_{};
  // The cells that show any of a set of letters, for each byte of the set.
  std::array<std::array<Cells, 1 << Tree::kLettersAByte>, kLetterBytes> cells_by_byte_{};
  Cells long_faces_ = 0;
  std::tuple<int, int, bool> shape_;
  Tree tree_;
  Letter q_ = kBlocked;
  Letter u_ = kBlocked;
  std::array<std::array<Path, 2 * kBatch>, 2> batches_{};
  std::vector<Path> waiting_;
  std::array<std::uint32_t, 4 * kBatch> found_{};
  std::size_t found_count_ = 0;
  WordTally tally_;
  long paths_ = 0;
};

}  // namespace wordhall::boggle
