#include "engine/evaluation/openings.hpp"

namespace wordhall {
namespace {

std::optional<feature::PremiumKind> premium_kind(Premium premium) {
  if (premium.word > 1) return premium.word > 2 ? feature::kTripleWord : feature::kDoubleWord;
  if (premium.letter > 1)
    return premium.letter > 2 ? feature::kTripleLetter : feature::kDoubleLetter;
  return {};
}

}  // namespace

class Openings::LineSurvey {
 public:
  LineSurvey(const Openings& openings, const HookLine& line, LetterSet kept,
             feature::Vector& features, Totals& totals)
      : openings_(openings), line_(line), kept_(kept), features_(features), totals_(totals) {}

  void run() {
    const std::uint32_t occupied = line_.summary.occupied;
    for (const int position : SetBits(line_.summary.crossed)) survey_hook(position);
    for (const int first : SetBits(occupied & ~(occupied << 1))) {
      const int last = first + std::countr_one(occupied >> first) - 1;
      survey_around(first, last, {.contact = first == last ? contact_with(first) : feature::kRun});
    }
  }

 private:
  struct Access {
    feature::Contact contact = feature::kHook;
    float chance = 1;
    bool is_own = false;
    std::optional<feature::PremiumKind> passed;  // The best premium met so far.
  };

  [[nodiscard]] feature::Contact contact_with(int position) const {
    const TileSet& tiles = openings_.rules_.tiles;
    const Letter letter = line_.spots[position].tile.letter();
    if (tiles.vowels().contains(letter)) return feature::kVowel;
    return tiles.points(letter) > 3 ? feature::kDearLetter : feature::kConsonant;
  }

  void survey_hook(int position) {
    const Spot& spot = line_.spots[position];
    if (spot.allowed.empty()) return;
    const bool abuts_tile = (((5U << position) >> 1) & line_.summary.occupied) != 0;
    Access access{.contact = abuts_tile ? feature::kRun : feature::kHook,
                  .chance = openings_.chance_of_any(spot.allowed),
                  .is_own = !abuts_tile && !(spot.allowed & kept_).empty()};
    if (const auto premium = premium_kind(spot.premium); premium && !abuts_tile) {
      float dearest = 0;
      for (const Letter letter : spot.allowed) {
        const auto points = static_cast<float>(openings_.rules_.tiles.points(letter));
        const int copies = std::max(openings_.unseen_[letter], 0);
        dearest += points > 2 ? points * openings_.chance_by_copies_[copies] : 0;
      }
      features_[feature::kDearHook + *premium] += dearest;
      features_[feature::kHookedPoints + *premium] +=
          access.chance * static_cast<float>(spot.points);
    }
    reach(position, 0, access);
    if (!abuts_tile) survey_around(position, position, access);
  }

  void survey_around(int first, int last, const Access& access) {
    const int rack_size = openings_.rules_.rack_size;
    const int needed = access.contact == feature::kHook ? rack_size - 1 : rack_size;
    const int room = walk(first, -1, needed, access) + walk(last, 1, needed, access);
    if (room < needed) return;
    const bool roomy = room >= needed + 2;
    features_[feature::kBingoLane + (2 * access.contact) + (roomy ? 1 : 0)] += access.chance;
    if (access.contact <= feature::kConsonant) totals_.lanes += access.chance * (roomy ? 1 : 0.5F);
  }

  // Goes over squares that touch nothing else, and returns how many.
  int walk(int from, int step, int most, Access access) {
    const std::uint32_t stops = line_.summary.occupied | line_.summary.crossed;
    for (int distance = 1; distance <= most; ++distance) {
      const int position = from + (step * distance);
      const int beyond = position + step;
      if (position < 0 || position >= line_.length || has_bit(stops, position) ||
          line_.spots[position].premium.blocked ||
          (beyond >= 0 && has_bit(line_.summary.occupied, beyond)))
        return distance - 1;
      reach(position, distance, access);
    }
    return most;
  }

  void reach(int position, int distance, Access& access) {
    const auto premium = premium_kind(line_.spots[position].premium);
    if (!premium) return;
    const int row = (*premium * int{feature::kContacts}) + access.contact;
    features_[feature::kReach + (row * feature::kDistances) +
              std::min(distance, feature::kDistances - 1)] += access.chance;
    if (distance <= 4 && access.is_own)
      features_[feature::kOwnHook + *premium] += 1 - access.chance;
    if (access.contact == feature::kRun) return;
    if (*premium == feature::kTripleWord) totals_.triples += access.chance;
    const auto [lesser, greater] = std::minmax({*premium, access.passed.value_or(*premium)});
    if (access.passed && greater >= feature::kDoubleWord && distance <= 5) {
      const int word = greater - feature::kDoubleWord;
      features_[feature::kPairedPremiums + (word * feature::kPremiumKinds) + lesser] +=
          access.chance;
    }
    access.passed = greater;
  }

  const Openings& openings_;
  const HookLine& line_;
  LetterSet kept_;
  feature::Vector& features_;
  Totals& totals_;
};

Openings::Openings(const Rules& rules, const TileCounts& unseen) : rules_(rules), unseen_(unseen) {
  const int total = std::clamp(unseen.total(), 0, TileSet::kMaxTiles);
  chance_by_copies_.fill(1);
  float none = 1;
  for (int copies = 0; copies < total && none > 0; ++copies) {
    chance_by_copies_[copies] = 1 - none;
    none *=
        static_cast<float>(total - copies - rules.rack_size) / static_cast<float>(total - copies);
  }
}

// Players are loth to spend a blank on a hook, so all the blanks count as one tile.
float Openings::chance_of_any(LetterSet letters) const {
  int copies = unseen_[kBlank] > 0 ? 1 : 0;
  for (const Letter letter : letters) copies += unseen_[letter];
  return chance_by_copies_[std::clamp(copies, 0, TileSet::kMaxTiles)];
}

Openings::Totals Openings::measure(const HookBoard& board, LetterSet kept,
                                   feature::Vector& features) const {
  Totals totals;
  for (const HookLine& line : board.lines()) LineSurvey(*this, line, kept, features, totals).run();
  return totals;
}

}  // namespace wordhall
