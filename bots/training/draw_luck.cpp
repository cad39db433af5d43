#include "bots/training/draw_luck.hpp"

#include <cmath>

namespace wordhall::training {
namespace {

void add_traits(const TileSet& tiles, const Lexicon& lexicon, const Rack& rack, float weight,
                DrawLuck& luck) {
  AnagramKey key = 0;
  LetterSet faces;
  int vowels = 0;
  for (const Letter tile : rack) {
    luck[index(tile)] += weight;
    key += key_of(tile);
    faces.insert(tile);
    vowels += tiles.vowels().contains(tile) ? 1 : 0;
  }
  if (rack.size() < kMinWordLength) return;
  const LetterSet letters = tiles.alphabet().letters();
  const AnagramIndex::Shelf& alone = lexicon.anagrams().shelf(rack.size());
  const bool has_blank = faces.contains(kBlank);
  const int completions = (has_blank ? alone : lexicon.anagrams().shelf(rack.size() + 1))
                              .completions(key, letters)
                              .size();
  const double imbalance = std::abs(vowels - (0.42 * rack.size()));
  const std::array<double, 7> traits = {!has_blank && alone.may_spell(key) ? 1.0 : 0.0,
                                        has_blank ? 0 : std::sqrt(completions),
                                        has_blank ? std::sqrt(completions) : 0,
                                        has_blank ? 0.0 : completions / 4.0,
                                        imbalance,
                                        imbalance * imbalance / 2,
                                        1.0 * (rack.size() - faces.size())};
  for (std::size_t i = 0; i < traits.size(); ++i)
    luck[kMaxLetters + 1 + i] += weight * static_cast<float>(traits[i]);
}

}  // namespace

DrawLuck luck_of_draw(const TileSet& tiles, const Lexicon& lexicon, const Rack& leave,
                      const Rack& filled, Pile bag, QuickRandom& random) {
  constexpr int kOtherDraws = 24;
  const int drawn = filled.size() - leave.size();
  DrawLuck luck{};
  add_traits(tiles, lexicon, filled, 1, luck);
  for (int draw = 0; draw < kOtherDraws; ++draw) {
    bag.shuffle_front(drawn, random);
    Rack other = bag.front(drawn);
    other.add(leave);
    add_traits(tiles, lexicon, other, -1.0F / kOtherDraws, luck);
  }
  return luck;
}

}  // namespace wordhall::training
