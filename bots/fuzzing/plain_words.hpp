#pragma once

#include <algorithm>
#include <vector>

#include "engine/lexicon/lexicon.hpp"

namespace wordhall::fuzzing {

// A dictionary as a sorted list, which shares no graph or index with the searches that it checks.
class PlainWords {
 public:
  PlainWords() = default;
  explicit PlainWords(const Lexicon& lexicon) : list_(lexicon.words()), letters_(list_.size()) {
    list_.sort();
    for (std::size_t i = 0; i < size(); ++i) {
      for (const Letter letter : list_[i]) letters_[i].insert(letter);
    }
  }

  [[nodiscard]] std::size_t size() const { return list_.size(); }
  [[nodiscard]] WordView operator[](std::size_t position) const { return list_[position]; }
  // For each word, the letters that it has.
  [[nodiscard]] std::span<const LetterSet> letters() const { return letters_; }

  [[nodiscard]] bool contains(WordView word) const {
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
      const std::size_t middle = (low + high) / 2;
      if (std::ranges::lexicographical_compare(list_[middle], word)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < size() && std::ranges::equal(list_[low], word);
  }

 private:
  WordList list_;
  std::vector<LetterSet> letters_;
};

// How many of the word's letters `tiles` lack, and so would need a blank.
inline int shortfall(WordView word, TileCounts& tiles) {
  int missing = 0;
  for (const Letter letter : word) missing += --tiles[letter] < 0 ? 1 : 0;
  for (const Letter letter : word) ++tiles[letter];
  return missing;
}

}  // namespace wordhall::fuzzing
