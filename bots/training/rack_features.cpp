#include "bots/training/rack_features.hpp"

#include <cmath>

namespace wordhall::training {
namespace {

constexpr int kBalances = (kLargestRack + 1) * 3;  // By vowels, and by blanks up to two.

// Bit 0 is taken, so the letters past 31 share bits with the first.
FoldedLetters bit_of(Letter letter) { return 2U << ((index(letter) - 1) % 31); }

Rack without_one(const Rack& rack, Letter tile) {
  Rack one;
  one.add(tile);
  return rack.without(one);
}

}  // namespace

RackFeatures::RackFeatures(const Rules& rules, const Lexicon& lexicon)
    : rules_(rules),
      faces_(rules.alphabet().size() + 1),
      first_pair_(faces_ * kMostCopies),
      first_balance_(first_pair_ + (faces_ * (faces_ - 1) / 2)),
      first_bingo_(first_balance_ + kBalances),
      first_keeper_(first_bingo_ + (3 * 2 * (kReachSteps + 2))),
      bingos_(rules.tiles, rules.rack_size),
      keepers_(rules.tiles, rules.rack_size - 1) {
  const int blanks = std::min(rules.tiles.counts()[kBlank], 2);
  lexicon.graph().for_each_word([&](WordView word) {
    const auto extra = std::ssize(word) - rules.rack_size;
    if (extra != 0 && extra != 1) return;
    Rack letters;
    for (const Letter letter : word) letters.add(letter);
    if (extra == 0) {
      mark_bingo(letters, 1, blanks);
    } else {
      for (const Letter letter : word)
        mark_bingo(without_one(letters, letter), bit_of(letter), blanks);
    }
  });
}

void RackFeatures::mark_bingo(const Rack& rack, FoldedLetters through, int blanks_left) {
  FoldedLetters& known = bingos_[rack];
  if ((known & through) != 0) return;
  known |= through;
  if (blanks_left == 0) return;
  for (const Letter tile : rack) {
    Rack blanked = without_one(rack, tile);
    blanked.add(kBlank);
    mark_bingo(blanked, through, blanks_left - 1);
  }
}

RackFeatures::Keepers RackFeatures::keepers_within(const Rack& rack) const {
  Keepers best{};
  for (int skipped = 0; skipped < rack.size(); ++skipped) {
    const Keepers& part = keepers_.at(rack.size() - 1, kRackNumbers.of(rack, skipped));
    for (std::size_t i = 0; i < best.size(); ++i) best[i] = std::max(best[i], part[i]);
  }
  return best;
}

void RackFeatures::assume(const Leaves& leaves) {
  for (int size = 1; size < rules_.rack_size; ++size) {
    for_each_rack(rules_.tiles, size, [&](const Rack& leave) {
      Keepers best = keepers_within(leave);
      const auto value = static_cast<float>(leaves.value(leave).points());
      for (std::size_t i = 0; const int longest : {kLargestRack, 4, 2}) {
        if (size <= longest) best[i] = std::max(best[i], value);
        ++i;
      }
      keepers_[leave] = best;
    });
  }
}

RackFeatures::Terms RackFeatures::of(const Rack& rack) const {
  Terms terms;
  LetterSet seen;
  int vowels = 0;
  int copy = 0;
  for (const Letter tile : rack) {
    copy = seen.contains(tile) ? copy + 1 : 0;
    if (copy < kMostCopies) {
      terms.push_back({.feature = (index(tile) * kMostCopies) + copy});
    } else {
      terms[terms.size() - 1].value += 1;
    }
    const int row = first_pair_ + (index(tile) * (index(tile) - 1) / 2);
    for (const Letter other : copy == 0 ? seen : LetterSet())
      terms.push_back({.feature = row + index(other)});
    seen.insert(tile);
    vowels += rules_.tiles.vowels().contains(tile) ? 1 : 0;
  }
  terms.push_back({.feature = first_balance_ + (vowels * 3) + std::min(rack.count(kBlank), 2)});
  add_bingo_terms(rack, terms);
  return terms;
}

void RackFeatures::add_bingo_terms(const Rack& rack, Terms& terms) const {
  const FoldedLetters through = bingos_[rack];
  int tiles = 0;
  if (through > 1) {
    for (const Letter letter : rules_.alphabet().letters())
      tiles += (through & bit_of(letter)) != 0 ? rules_.tiles.counts()[letter] : 0;
  }
  // The share of board letters that serve is set between two steps, closer together at the low end.
  const float reach =
      std::sqrt(static_cast<float>(tiles) / static_cast<float>(rules_.tiles.counts().total()));
  const float steps = reach * kReachSteps;
  const bool alone = (through & 1U) != 0;
  const int kind = (2 * std::min(rack.count(kBlank), 2)) + (alone ? 1 : 0);
  const int lower = first_bingo_ + (kind * (kReachSteps + 2)) + static_cast<int>(steps);
  terms.push_back({.feature = lower, .value = 1 - (steps - std::floor(steps))});
  terms.push_back({.feature = lower + 1, .value = steps - std::floor(steps)});

  // What it could keep, and what its tiles score, matter as far as it does not play a bingo.
  const float bingo = 1 - ((1 - reach) * (alone ? 0.25F : 1));
  const Keepers keepers = keepers_within(rack);
  const std::array measures = {keepers[0], keepers[1], keepers[2],
                               static_cast<float>(rules_.tiles.points(rack))};
  for (int feature = first_keeper_; const float measure : measures) {
    terms.push_back({.feature = feature++, .value = measure * bingo});
    terms.push_back({.feature = feature++, .value = measure * (1 - bingo)});
  }
}

}  // namespace wordhall::training
