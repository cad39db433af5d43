#pragma once

#include <string>

#include "engine/lexicon/word_graph.hpp"

namespace wordhall {

// How a word can lie inside longer ones. It may allow too much, and never too little.
struct Extensions {
  // Bit 8b + a: with b letters before it and a after, where 7 stands for 7 or more.
  std::uint64_t shapes = 0;
  FoldedLetters before = 0;  // The letters that can come just before it.
  FoldedLetters after = 0;

  static constexpr Extensions any() { return {.shapes = ~0ULL, .before = ~0U, .after = ~0U}; }
};

// Most words on a board can grow in few ways or none, which rules out most spans through them. The
// table is a hash with no keys: words that collide share their extensions.
class ExtensionIndex {
 public:
  static std::string build(const WordList& words, const WordGraph& graph);

  ExtensionIndex() = default;
  // The bytes must outlive the index.
  explicit ExtensionIndex(std::string_view bytes);

  // Anything is allowed for a single letter, a long word, or a phony.
  [[nodiscard]] Extensions of(const WordGraph& graph, WordView run) const {
    if (run.size() < kMinWordLength || run.size() > kLongestWord || table_.empty())
      return Extensions::any();
    std::uint64_t hash = 0;
    for (const Letter letter : run) hash = extended(hash, letter);
    const Extensions found = table_[slot(hash, table_.size())];
    return graph.contains(run) ? found : Extensions::any();
  }

 private:
  static constexpr std::size_t kLongestWord = 9;

  static constexpr std::uint64_t extended(std::uint64_t hash, Letter letter) {
    return (hash + index(letter)) * 0x9E3779B97F4A7C15;
  }
  static constexpr std::size_t slot(std::uint64_t hash, std::size_t slots) {
    return (((hash ^ (hash << 29)) >> 32) * slots) >> 32;
  }

  std::span<const Extensions> table_;
};

}  // namespace wordhall
