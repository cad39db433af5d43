#pragma once

#include <bitset>

#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// The letters that make a word when put before or after.
struct Hooks {
  LetterSet front;
  LetterSet back;
};
Hooks hooks_of(const Lexicon& lexicon, WordView word);

// Its letters in the alphabet's order.
Word alphagram_of(WordView word);

// The ways of drawing a word's tiles from a full bag: with no blank, up to one, and up to two.
std::array<double, 3> draws_of(const TileSet& tiles, WordView word);

// Numbers the words of each length from 1, by their draws with up to two blanks. Ties go by
// alphagram and then by spelling. A length is ranked when it is first needed.
class ProbabilityRanks {
 public:
  ProbabilityRanks(Lexicon lexicon, TileSet tiles)
      : lexicon_(std::move(lexicon)), tiles_(std::move(tiles)) {}

  // Several lengths together take one walk through the dictionary.
  using Lengths = std::bitset<kMaxWordLength + 1>;
  void prepare(Lengths lengths);

  // Nothing if the dictionary lacks it.
  std::optional<int> rank(WordView word);

 private:
  Lexicon lexicon_;
  TileSet tiles_;
  Lengths ranked_;
  std::vector<int> ranks_;  // In dictionary order.
};

}  // namespace wordhall
