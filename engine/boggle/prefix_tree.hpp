#pragma once

#include <vector>

#include "engine/lexicon/word_graph.hpp"

namespace wordhall::boggle {

// The word graph unfolded, so that every prefix has a node and a number of its own. It grows only
// where a search goes. It therefore costs nothing to set up, and the prefixes that grids often hold
// lie close together in memory.
//
// `Letters` is a mask with seven letters to a byte, so that each byte can index a small table.
template <class Letters>
class PrefixTree {
 public:
  static constexpr std::uint32_t kDeadEnd = 0;
  static constexpr std::uint32_t kRoot = 1;
  static constexpr int kLongest = 127;
  static constexpr int kChildShift = 8;
  static constexpr int kLettersAByte = 7;

  struct Node {
    Letters next = 0;
    // Bit 0: a word ends here. Bits 1-7: the prefix's length. Above them: the first child's number,
    // or 0 until the node is opened.
    std::uint32_t facts = 0;

    [[nodiscard]] std::uint32_t words() const { return facts & 1U; }
    [[nodiscard]] int length() const { return static_cast<int>((facts >> 1) & kLongest); }
    [[nodiscard]] bool is_open() const { return (facts >> kChildShift) != 0; }
    [[nodiscard]] std::uint32_t child(Letters earlier_letters) const {
      return (facts >> kChildShift) + std::popcount(next & earlier_letters);
    }
  };

  static constexpr Letters bit_of(Letter letter) {
    const int number = std::max(index(letter) - 1, 0);
    return Letters{1} << (number + (number / kLettersAByte));
  }

  // The graph must outlive the tree.
  explicit PrefixTree(const WordGraph& graph) : graph_(graph) { plant(); }

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  // Valid until a node is opened.
  [[nodiscard]] const Node* nodes() const { return nodes_.data(); }
  // Short of the numbers that a node can hold, by more than a round of a search opens.
  [[nodiscard]] bool is_full() const { return size() > 15'000'000; }

  // Between searches, this bounds the memory that a large dictionary takes.
  void prune() {
    if (size() > 2'000'000) plant();
  }

  // Gives a node its children, unless it has them.
  [[gnu::noinline]] void open(std::uint32_t number) {
    if (nodes_[number].is_open()) return;
    nodes_[number].facts |= static_cast<std::uint32_t>(size() << kChildShift);
    const WordGraph::Node source = sources_[number];
    const int length = nodes_[number].length() + 1;
    for (const WordGraph::Node child :
         graph_.nodes().subspan(source.first_child(), source.next().size()))
      add(child, length);
  }

  std::uint32_t follow(std::uint32_t number, Letter letter) {
    if (!sources_[number].next().contains(letter)) return kDeadEnd;
    open(number);
    return nodes_[number].child(bit_of(letter) - 1);
  }

 private:
  [[gnu::noinline]] void plant() {
    nodes_.clear();
    sources_.clear();
    add({}, 0);
    add(graph_.root(), 0);
    open(kRoot);
  }

  void add(WordGraph::Node source, int length) {
    const int facts = (source.ends_word() ? 1 : 0) | (std::min(length, kLongest) << 1) |
                      (source.next().empty() ? 1 << kChildShift : 0);
    Letters next = 0;
    for (const Letter letter : source.next()) next |= bit_of(letter);
    nodes_.push_back({.next = next, .facts = static_cast<std::uint32_t>(facts)});
    sources_.push_back(source);
  }

  const WordGraph& graph_;
  std::vector<Node> nodes_;
  std::vector<WordGraph::Node> sources_;
};

}  // namespace wordhall::boggle
