#pragma once

#include <span>

#include "engine/boggle/grid.hpp"
#include "engine/boggle/prefix_tree.hpp"
#include "engine/lexicon/word_list.hpp"

namespace wordhall::boggle {

// Adds up the words that a search found, by their numbers in a tree. Each counts once a grid.
class WordTally {
 public:
  void begin(const Options& options) {
    sum_ = 0;
    if (++grid_ == 0) std::ranges::fill(last_grid_, grid_++);
    if (std::exchange(scoring_, {options.scoring, options.min_length}) == scoring_) return;
    for (int letters = 0; letters < std::ssize(worth_); ++letters) {
      const std::uint64_t points = word_score(std::min(letters, kMaxWordLength), options.scoring);
      worth_[letters] = letters < options.min_length ? 0 : (points << 32) + 1;
    }
  }

  template <class Letters>
  void add(const PrefixTree<Letters>& tree, std::span<const std::uint32_t> words) {
    if (last_grid_.size() < tree.size()) last_grid_.resize(2 * tree.size());
    const std::uint16_t grid = grid_;
    std::uint64_t sum = sum_;
    for (const std::uint32_t word : words) {
      const bool is_new = std::exchange(last_grid_[word], grid) != grid;
      sum += static_cast<std::uint64_t>(is_new) * worth_[tree.nodes()[word].length()];
    }
    sum_ = sum;
  }

  [[nodiscard]] Summary summary() const {
    return {.count = static_cast<int>(sum_ & UINT32_MAX), .score = static_cast<int>(sum_ >> 32)};
  }

 private:
  std::uint16_t grid_ = 0;
  std::vector<std::uint16_t> last_grid_;  // In which each word was found.
  std::pair<Scoring, int> scoring_{Scoring::kStandard, -1};
  // By length: a word's points, above a count of 1.
  std::array<std::uint64_t, PrefixTree<std::uint32_t>::kLongest + 1> worth_{};
  std::uint64_t sum_ = 0;
};

}  // namespace wordhall::boggle
