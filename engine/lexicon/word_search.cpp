#include "engine/lexicon/word_search.hpp"

#include "engine/base/text.hpp"

namespace wordhall {
namespace {

class Search {
 public:
  Search(const WordGraph& graph, const WordQuery& query) : graph_(graph), query_(query) {
    if (query.rack) held_.add(*query.rack);
  }

  std::vector<Word> run() && {
    extend(graph_.root(), query_.pattern ? query_.pattern->start() : 1);
    return std::move(found_);
  }

 private:
  void extend(WordGraph::Node node, Pattern::States states) {
    if (node.ends_word() && is_wanted(states)) found_.push_back(word_);
    if (word_.size() == kMaxWordLength) return;
    for (const Letter letter : node.next()) {
      const Letter tile = held_[letter] > 0 ? letter : kBlank;
      const auto next_states = query_.pattern ? query_.pattern->step(states, letter) : states;
      if (next_states == 0 || (query_.rack && held_[tile] == 0)) continue;
      --held_[tile];
      word_.push_back(letter);
      extend(graph_.child(node, letter), next_states);
      word_.pop_back();
      ++held_[tile];
    }
  }

  [[nodiscard]] bool is_wanted(Pattern::States states) const {
    if (query_.pattern && !query_.pattern->is_complete(states)) return false;
    return !query_.rack || !query_.whole_rack || std::ssize(word_) == query_.rack->size();
  }

  const WordGraph& graph_;
  const WordQuery& query_;
  TileCounts held_;
  Word word_;
  std::vector<Word> found_;
};

}  // namespace

Result<Pattern> Pattern::parse(std::string_view text, const Alphabet& alphabet) {
  Pattern pattern;
  for (const Glyph& glyph : alphabet.read(text)) {
    const States part = 1ULL << pattern.parts_;
    if (glyph.other == U'*' && (pattern.stars_ & (part >> 1)) != 0) continue;
    if (pattern.parts_ == kMaxParts) {
      return fail("bad-pattern", "a pattern has at most {} parts", kMaxParts);
    }
    if (glyph.other == U'*') {
      pattern.stars_ |= part;
    } else if (glyph.other == U'?' || glyph.other == U'.') {
      for (States& accepts : pattern.accepts_) accepts |= part;
    } else if (!glyph.tile.empty()) {
      pattern.accepts_[index(glyph.tile.letter())] |= part;
    } else {
      return fail("bad-pattern", "{}; a pattern has letters, ? for one tile and * for any number",
                  Alphabet::not_a_tile(glyph.other, text).message);
    }
    ++pattern.parts_;
  }
  return pattern;
}

std::vector<Word> find_words(const Lexicon& lexicon, const WordQuery& query) {
  return Search(lexicon.graph(), query).run();
}

}  // namespace wordhall
