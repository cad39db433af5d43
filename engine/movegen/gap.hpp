#pragma once

#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// The letters that fill the gap at `gap` so that `word` is in the dictionary. The gap must
// hold a blank.
inline LetterSet letters_for_gap(const Lexicon& lexicon, WordView word, std::size_t gap) {
  const WordGraph& graph = lexicon.graph();
  const WordGraph::Node before = graph.follow(graph.root(), word.first(gap));
  AnagramKey key = 0;
  for (const Letter letter : word) key += key_of(letter);
  const AnagramIndex::Shelf& shelf = lexicon.anagrams().shelf(static_cast<int>(word.size()));
  LetterSet fitting;
  for (const Letter letter : shelf.completions(key, before.next())) {
    if (graph.follow(graph.child(before, letter), word.subspan(gap + 1)).ends_word()) {
      fitting.insert(letter);
    }
  }
  return fitting;
}

}  // namespace wordhall
