#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/base/result.hpp"
#include "engine/lexicon/word_list.hpp"

namespace wordhall {

// A minimal automaton of the words, read left to right. It also numbers them in sorted order.
class WordGraph {
 public:
  // Bit 0: a word ends here. Bits 1-40: the letters that may follow. Bits 41-63: where the
  // children start, one for each of those letters, so that a child is a popcount away.
  class Node {
   public:
    static constexpr int kChildShift = kMaxLetters + 1;
    static constexpr std::uint64_t kMaxNodes = 1ULL << (64 - kChildShift);

    constexpr Node() = default;
    constexpr Node(bool ends_word, LetterSet next, std::uint64_t first_child)
        : bits_((ends_word ? 1U : 0U) | next.bits() | (first_child << kChildShift)) {}

    [[nodiscard]] constexpr bool ends_word() const { return (bits_ & 1U) != 0; }
    [[nodiscard]] constexpr LetterSet next() const {
      return LetterSet(bits_) & LetterSet::first(kMaxLetters);
    }
    [[nodiscard]] constexpr std::size_t first_child() const { return bits_ >> kChildShift; }
    [[nodiscard]] constexpr std::size_t child_position(Letter letter) const {
      return first_child() + (LetterSet(bits_) & LetterSet::first(index(letter) - 1)).size();
    }

   private:
    std::uint64_t bits_ = 0;
  };

  // Children come before their parents, and the root is last. `words` must be sorted.
  static Result<std::vector<Node>> build(const WordList& words);

  // Checks everything that a walk relies on. The nodes must outlive the graph.
  static Result<WordGraph> open(std::span<const Node> nodes, int letters);

  [[nodiscard]] std::size_t word_count() const { return word_count_; }
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] Node root() const { return nodes_.back(); }
  // `letter` must be in `node.next()`.
  [[nodiscard]] Node child(Node node, Letter letter) const {
    return nodes_[node.child_position(letter)];
  }
  // How many of the words at or below `node` sort before those below that child.
  [[nodiscard]] std::uint32_t words_before(Node node, Letter letter) const {
    return (node.ends_word() ? 1 : 0) + running_words_[node.child_position(letter)] -
           running_words_[node.first_child()];
  }

  // An empty node if no word goes that way.
  [[nodiscard]] Node follow(Node node, WordView letters) const {
    for (const Letter letter : letters) {
      if (!node.next().contains(letter)) return {};
      node = child(node, letter);
    }
    return node;
  }
  [[nodiscard]] bool contains(WordView word) const { return follow(root(), word).ends_word(); }

  // The word's position in sorted order.
  [[nodiscard]] std::optional<std::uint32_t> rank(WordView word) const;
  void for_each_word(const std::function<void(WordView)>& visit) const;

 private:
  std::span<const Node> nodes_;
  // Entry i sums, modulo 2^32, the words at or below each of the nodes before i.
  std::span<const std::uint32_t> running_words_;
  std::shared_ptr<const void> running_words_owner_;  // Shared, so that a copy is cheap.
  std::size_t word_count_ = 0;
};

}  // namespace wordhall
