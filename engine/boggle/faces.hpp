#pragma once

#include <array>

#include "engine/lexicon/lexicon.hpp"

namespace wordhall::boggle {

// Dice show one letter a face, so tiles such as CH are spelled out.
class Faces {
 public:
  explicit Faces(const TileSet& tiles);

  // The letters of the dice, each as common as it is on the tiles.
  [[nodiscard]] const TileSet& letters() const { return letters_; }
  [[nodiscard]] const Alphabet& alphabet() const { return letters_.alphabet(); }
  [[nodiscard]] bool are_the_tiles() const { return are_the_tiles_; }

  [[nodiscard]] Word spell(WordView tiles) const;
  // Whether these faces spell a word of a dictionary in the original tiles.
  [[nodiscard]] bool spell_word(const WordGraph& graph, WordView faces) const {
    return lead_to_word(graph, graph.root(), faces);
  }

 private:
  [[nodiscard]] bool lead_to_word(const WordGraph& graph, WordGraph::Node node,
                                  WordView faces) const;

  TileSet letters_;
  std::array<Word, kLetterSlots> spellings_;
  bool are_the_tiles_ = true;
};

// The dictionary in the letters of its dice.
Result<Lexicon> letter_by_letter(const Lexicon& lexicon);

}  // namespace wordhall::boggle
