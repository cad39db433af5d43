#pragma once

#include <tuple>

#include "engine/boggle/grid.hpp"
#include "engine/boggle/prefix_tree.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall::boggle {

// A grid as a search of a PrefixTree reads it. `Mask` must have a bit for each cell, and for each
// letter.
template <class Mask>
class GridMasks {
 public:
  using Tree = PrefixTree<Mask>;
  using ByCell = std::array<Mask, 8 * sizeof(Mask)>;
  static constexpr int kLetterBytes = sizeof(Mask) == 4 ? 4 : 6;
  static constexpr int kMostLetters = kLetterBytes * Tree::kLettersAByte;

  explicit GridMasks(const Alphabet& alphabet) {
    if (const auto qu = alphabet.read_word("QU"); qu && qu->size() == 2) {
      q_ = qu->front();
      u_ = qu->back();
    }
  }

  // The grid must outlive the search.
  void load(const Grid& grid, bool wrap) {
    grid_ = &grid;
    if (std::exchange(shape_, {grid.rows, grid.columns, wrap}) != shape_) find_neighbours(wrap);
    cells_with_ = {};
    for (int cell = 0; cell < grid.cells.size(); ++cell) {
      cells_with_[index(grid.cells[cell])] |= Mask{1} << cell;
      earlier_letters_[cell] = kEarlierLetters[index(grid.cells[cell])];
    }
    long_faces_ = cells_with_[index(q_)];
    for (std::size_t cell = 0; cell < grid.tails.size(); ++cell)
      long_faces_ |= static_cast<Mask>(!grid.tails[cell].empty()) << cell;
  }

  [[nodiscard]] const ByCell& neighbours() const { return neighbours_; }
  // The letters that come before a cell's own in the alphabet.
  [[nodiscard]] const ByCell& earlier_letters() const { return earlier_letters_; }
  // The cells that show several letters, as Qu does.
  [[nodiscard]] Mask long_faces() const { return long_faces_; }
  // The cells that show the letter of that bit in a node's mask.
  [[nodiscard]] Mask cells_with(int byte, int bit) const {
    return cells_with_[1 + (byte * Tree::kLettersAByte) + bit];
  }

  // Takes the rest of a long face, and opens the node that is reached.
  [[gnu::noinline]] std::uint32_t finish_step(Tree& tree, int cell, std::uint32_t node) const {
    if (grid_->cells[cell] == q_ && grid_->tail(cell).empty()) node = tree.follow(node, u_);
    for (const Letter letter : grid_->tail(cell)) node = tree.follow(node, letter);
    tree.open(node);
    return node;
  }

 private:
  static constexpr auto kEarlierLetters = [] {
    std::array<Mask, 1 + kMostLetters> sets{};
    for (int letter = 0; letter <= kMostLetters; ++letter)
      sets[letter] = Tree::bit_of(static_cast<Letter>(letter)) - 1;
    return sets;
  }();

  [[gnu::noinline]] void find_neighbours(bool wrap) {
    for (int cell = 0; cell < grid_->cells.size(); ++cell) {
      neighbours_[cell] = 0;
      for (int other = 0; other < grid_->cells.size(); ++other) {
        if (touch(grid_->rows, grid_->columns, wrap, cell, other))
          neighbours_[cell] |= Mask{1} << other;
      }
    }
  }

  ByCell neighbours_{};
  ByCell earlier_letters_{};
  std::array<Mask, 1 + kMostLetters> cells_with_{};
  Mask long_faces_ = 0;
  const Grid* grid_ = nullptr;
  std::tuple<int, int, bool> shape_;
  Letter q_ = kBlocked;
  Letter u_ = kBlocked;
};

}  // namespace wordhall::boggle
