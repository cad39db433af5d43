#pragma once

#include "engine/study/word_facts.hpp"

namespace wordhall {

// A search as people type it (docs/study.md). A word must meet every condition that is given.
struct WordSearch {
  std::optional<std::string> anagram;
  std::optional<std::string> pattern;
  bool partial = false;  // Tiles of the anagram may be left over.
  std::string includes;
  // Each is a number or a range, such as 7-8.
  std::string length;
  std::string vowels;
  std::string probability;

  [[nodiscard]] bool is_empty() const {
    return !anagram && !pattern && includes.empty() && length.empty() && vowels.empty() &&
           probability.empty();
  }
};

class WordFinder {
 public:
  WordFinder(const Lexicon& lexicon, const TileSet& tiles)
      : lexicon_(lexicon), tiles_(tiles), ranks_(lexicon, tiles) {}

  // In dictionary order. But a range of probability puts them in that order, and otherwise a
  // partial anagram puts the longest first.
  Result<std::vector<Word>> find(const WordSearch& search, const Lexicon* absent_from = nullptr);
  // By length, and then the likeliest first.
  void sort_by_probability(std::vector<Word>& words);

  [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }
  [[nodiscard]] const TileSet& tiles() const { return tiles_; }
  ProbabilityRanks& ranks() { return ranks_; }

 private:
  Lexicon lexicon_;
  TileSet tiles_;
  ProbabilityRanks ranks_;
};

}  // namespace wordhall
