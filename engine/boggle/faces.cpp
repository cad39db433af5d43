#include "engine/boggle/faces.hpp"

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall::boggle {

Faces::Faces(const TileSet& tiles) : letters_(tiles) {
  const Alphabet& alphabet = tiles.alphabet();
  std::u32string singles;
  Json faces = Json::array();
  for (const Letter tile : alphabet.letters()) {
    are_the_tiles_ = are_the_tiles_ && !alphabet.is_compound(tile);
    for (const char32_t character : text::characters(alphabet.label(tile))) {
      if (!text::is_letter(character)) continue;
      const std::size_t position = std::min(singles.find(character), singles.size());
      if (position == singles.size()) {
        singles += character;
        faces.push_back({{"letter", text::utf8({&character, 1})}, {"count", 1}, {"points", 1}});
      }
      if (!alphabet.is_compound(tile)) {
        faces[position].update(
            {{"count", tiles.counts()[tile]}, {"vowel", tiles.vowels().contains(tile)}});
      }
      spellings_[index(tile)].push_back(static_cast<Letter>(position + 1));
    }
  }
  if (are_the_tiles_) return;
  Json set = tiles.to_json();
  set["tiles"] = std::move(faces);
  // A set with more characters than an alphabet can hold keeps its tiles as faces.
  if (auto spelled_out = TileSet::from_json(set)) {
    letters_ = std::move(*spelled_out);
    return;
  }
  are_the_tiles_ = true;
  for (const Letter tile : alphabet.letters()) spellings_[index(tile)] = {tile};
}

Word Faces::spell(WordView tiles) const {
  Word faces;
  for (const Letter tile : tiles)
    std::ranges::copy(spellings_[index(tile)], std::back_inserter(faces));
  return faces;
}

bool Faces::lead_to_word(const WordGraph& graph, WordGraph::Node node, WordView faces) const {
  if (faces.empty()) return node.ends_word();
  bool leads = false;
  for (const Letter tile : node.next()) {
    const Word& spelling = spellings_[index(tile)];
    if (leads || spelling.size() > faces.size() ||
        !std::ranges::equal(spelling, faces.first(spelling.size())))
      continue;
    leads = lead_to_word(graph, graph.child(node, tile), faces.subspan(spelling.size()));
  }
  return leads;
}

Result<Lexicon> letter_by_letter(const Lexicon& lexicon) {
  const Faces faces(lexicon.tiles());
  if (faces.are_the_tiles()) return lexicon;
  WordList words;
  lexicon.graph().for_each_word([&](WordView word) {
    const Word spelled = faces.spell(word);
    if (spelled.size() <= kMaxWordLength) words.add(spelled, lexicon.tier(word));
  });
  return Lexicon::compile(std::move(words), faces.letters(), lexicon.name());
}

}  // namespace wordhall::boggle
