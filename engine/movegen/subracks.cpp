#include "engine/movegen/subracks.hpp"

namespace wordhall {

void Subracks::load(const Rack& rack, const Leaves& leaves) {
  assert(rack.size() <= kLargestRack);
  enumerate(rack);
  std::array<Equity, kMaxSubsets> values;
  leaves.evaluate(std::span(steps_).first(count_), std::span(values).first(count_));

  for (Group& group : groups_) {
    group.partners = {};
    group.best_leave = Equity::lowest();
    group.count = 0;
  }
  for (int number = 1; number < count_; ++number) {
    Group& group = groups_[all_[number].size];
    Subrack& subrack = all_[number];
    subrack.leave = values[count_ - 1 - number];
    const LetterSet partners = partners_of(subrack);
    group.sieves[group.count / SubrackSieve::kCapacity].set(group.count % SubrackSieve::kCapacity,
                                                            subrack.points, subrack.leave, partners,
                                                            subrack.letters, subrack.blanks > 0);
    group.storage[group.count++] = &subrack;
    group.partners |= partners;
    group.best_leave = std::max(group.best_leave, subrack.leave);
  }
}

void Subracks::enumerate(const Rack& rack) {
  constexpr Census kNotOnRack = Census{1} << (4 * kLargestRack);
  census_.fill(kNotOnRack);
  Census next_census = 1;
  int count = 1;
  int block = 1;  // The subracks that hold every copy so far of the current tile.
  std::uint8_t earlier_copies = 0;
  for (const Letter* tile = rack.begin(); tile != rack.end(); ++tile) {
    const bool blank = *tile == kBlank;
    if (tile != rack.begin() && *tile == *std::prev(tile)) {
      ++earlier_copies;
    } else {
      earlier_copies = 0;
      block = count;
      if (!blank) census_[index(*tile)] = std::exchange(next_census, next_census << 4);
    }
    const Subrack one{.key = key_of(*tile),
                      .letters = blank ? LetterSet() : LetterSet::of(*tile),
                      .census = blank ? 0 : census_of(*tile)};
    const int points = tiles_.points(*tile);
    for (int parent = count - block; parent < count; ++parent) {
      const Subrack& smaller = all_[parent];
      Subrack& subrack = all_[parent + block];
      subrack.points = smaller.points;
      subrack.points.insert(points);
      subrack.key = smaller.key + one.key;
      subrack.letters = smaller.letters | one.letters;
      subrack.census = smaller.census + one.census;
      subrack.blanks = static_cast<std::uint8_t>(smaller.blanks + (blank ? 1 : 0));
      subrack.size = static_cast<std::uint8_t>(smaller.size + 1);
      lexicon_.anagrams()
          .shelf(subrack.size + (subrack.blanks == 0 ? 1 : 0))
          .prefetch(subrack.key, true);
      lexicon_.anagrams().shelf(subrack.size).prefetch(subrack.key, false);
      steps_[parent + block] = {.parent = static_cast<std::uint8_t>(parent),
                                .added = *tile,
                                .earlier_copies = earlier_copies};
    }
    count += block;
  }
  count_ = count;
}

LetterSet Subracks::partners_of(const Subrack& subrack) const {
  const LetterSet alphabet = tiles_.alphabet().letters();
  const AnagramIndex& index = lexicon_.anagrams();
  bool alone = subrack.size >= kMinWordLength;
  LetterSet with_one = alphabet;
  // Each blank multiplies the look-ups by the alphabet, so those wait until a span wants them.
  if (subrack.blanks == 0) {
    alone = alone && index.shelf(subrack.size).may_spell(subrack.key);
    with_one = index.shelf(subrack.size + 1).completions(subrack.key, alphabet);
  } else if (subrack.blanks == 1) {
    alone = alone && !index.shelf(subrack.size).completions(subrack.key, alphabet).empty();
  }
  return with_one | LetterSet::of(kThroughSeveral) |
         (alone ? LetterSet::of(kThroughNothing) : LetterSet());
}

Rack Subracks::tiles_of(const Subrack& subrack) const {
  Rack rack;
  for (int blank = 0; blank < subrack.blanks; ++blank) rack.add(kBlank);
  for (const Letter letter : subrack.letters) {
    const Census copies = (subrack.census >> std::countr_zero(census_of(letter))) & 15U;
    for (Census copy = 0; copy < copies; ++copy) rack.add(letter);
  }
  return rack;
}

}  // namespace wordhall
