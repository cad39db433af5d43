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
    if (node.ends_word() && is_wanted(states) && (!query_.accepts || query_.accepts(word_)))
      found_.push_back(word_);
    if (std::ssize(word_) >= std::min<int>(query_.longest, kMaxWordLength)) return;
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

Result<std::vector<TextAndClass>> split_at_classes(std::string_view text,
                                                   const Alphabet& alphabet) {
  std::vector<TextAndClass> parts;
  std::size_t done = 0;
  for (std::size_t open = 0; (open = text.find('[', open)) != std::string_view::npos; ++open) {
    const std::size_t close = text.find(']', open);
    if (close == std::string_view::npos)
      return fail("bad-pattern", "{} has a [ with no ] after it", text::quote(text));
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    if (inside.starts_with('?') || alphabet.read_word(inside).value_or(Word()).size() == 1)
      continue;
    const bool is_negated = inside.starts_with('^');
    LetterSet letters;
    for (const Letter letter :
         WH_TRY(coded("bad-pattern", alphabet.read_word(inside.substr(is_negated ? 1 : 0)))))
      letters.insert(letter);
    parts.push_back(
        {.text = text.substr(done, open - done),
         .letters = is_negated ? alphabet.letters() & LetterSet(~letters.bits()) : letters});
    done = close + 1;
    open = close;
  }
  parts.push_back({.text = text.substr(done)});
  return parts;
}

Result<> Pattern::add_part(LetterSet letters, bool is_star) {
  const States part = 1ULL << parts_;
  if (is_star && (stars_ & (part >> 1)) != 0) return {};
  if (parts_ == kMaxParts) return fail("bad-pattern", "a pattern has at most {} parts", kMaxParts);
  if (is_star) stars_ |= part;
  for (const Letter letter : letters) accepts_[index(letter)] |= part;
  ++parts_;
  return {};
}

Result<Pattern> Pattern::parse(std::string_view text, const Alphabet& alphabet) {
  Pattern pattern;
  for (const auto& [plain, letters] : WH_TRY(split_at_classes(text, alphabet))) {
    for (const Glyph& glyph : alphabet.read(plain)) {
      const bool is_any = glyph.other == U'?' || glyph.other == U'.';
      if (glyph.tile.empty() && !is_any && glyph.other != U'*') {
        return fail("bad-pattern",
                    "{}; a pattern has letters, classes such as [AEIOU], ? for one tile and * for "
                    "any number",
                    Alphabet::not_a_tile(glyph.other, text).message);
      }
      const LetterSet own = glyph.tile.empty() ? LetterSet() : LetterSet::of(glyph.tile.letter());
      WH_TRY(pattern.add_part(is_any ? alphabet.letters() : own, glyph.other == U'*'));
    }
    if (letters) WH_TRY(pattern.add_part(*letters, false));
  }
  return pattern;
}

std::vector<Word> find_words(const Lexicon& lexicon, const WordQuery& query) {
  return Search(lexicon.graph(), query).run();
}

}  // namespace wordhall
