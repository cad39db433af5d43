#include "engine/lexicon/extension_index.hpp"

#include "engine/base/blob.hpp"

namespace wordhall {

std::string ExtensionIndex::build(const WordList& words, const WordGraph& graph) {
  std::size_t short_words = 0;
  for (std::size_t position = 0; position < words.size(); ++position)
    short_words += words[position].size() <= kLongestWord ? 1 : 0;
  // Under half of them lie inside another.
  std::vector<Extensions> table((short_words / 2) + 1024);
  for (std::size_t position = 0; position < words.size(); ++position) {
    const WordView word = words[position];
    for (std::size_t start = 0; start < word.size(); ++start) {
      WordGraph::Node node = graph.root();
      std::uint64_t hash = 0;
      for (std::size_t end = start;
           end < std::min(word.size(), start + kLongestWord) && node.next().contains(word[end]);
           ++end) {
        node = graph.child(node, word[end]);
        hash = extended(hash, word[end]);
        const std::size_t after = word.size() - end - 1;
        if (!node.ends_word() || start + after == 0) continue;
        Extensions& entry = table[slot(hash, table.size())];
        entry.shapes |=
            1ULL << ((8 * std::min<std::size_t>(start, 7)) + std::min<std::size_t>(after, 7));
        if (start > 0) entry.before |= LetterSet::of(word[start - 1]).folded();
        if (after > 0) entry.after |= LetterSet::of(word[end + 1]).folded();
      }
    }
  }
  return std::string(bytes_of(table));
}

ExtensionIndex::ExtensionIndex(std::string_view bytes) : table_(view_as<Extensions>(bytes)) {}

}  // namespace wordhall
