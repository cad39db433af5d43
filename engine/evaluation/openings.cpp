#include "engine/evaluation/openings.hpp"

namespace wordhall {
namespace {

// The totals are summed as if they were two more features.
constexpr int kLanesTotal = feature::kCount;
constexpr int kTriplesTotal = feature::kCount + 1;

std::optional<feature::PremiumKind> premium_kind(Premium premium) {
  if (premium.word > 1) return premium.word > 2 ? feature::kTripleWord : feature::kDoubleWord;
  if (premium.letter > 1)
    return premium.letter > 2 ? feature::kTripleLetter : feature::kDoubleLetter;
  return {};
}

}  // namespace

class Openings::LineSurvey {
 public:
  LineSurvey(const Openings& openings, const HookLine& line, Memo& memo)
      : openings_(openings), line_(line), memo_(memo) {}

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
    LetterSet hooks;                             // Keeping one of these makes it our own.
    std::optional<feature::PremiumKind> passed;  // The best premium met so far.
  };

  void add(int feature, float amount) {
    memo_.terms_.push_back({.feature = feature, .amount = amount});
  }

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
                  .hooks = abuts_tile ? LetterSet() : spot.allowed};
    if (const auto premium = premium_kind(spot.premium); premium && !abuts_tile) {
      float dearest = 0;
      for (const Letter letter : spot.allowed & openings_.dear_) {
        const auto points = static_cast<float>(openings_.rules_.tiles.points(letter));
        dearest += points * openings_.chance_by_copies_[openings_.unseen_[letter]];
      }
      add(feature::kDearHook + *premium, dearest);
      add(feature::kHookedPoints + *premium, access.chance * static_cast<float>(spot.points));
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
    add(feature::kBingoLane + (2 * access.contact) + (roomy ? 1 : 0), access.chance);
    if (access.contact <= feature::kConsonant) add(kLanesTotal, access.chance * (roomy ? 1 : 0.5F));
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
    add(feature::kReach + (row * feature::kDistances) + std::min(distance, feature::kDistances - 1),
        access.chance);
    if (distance <= 4 && !access.hooks.empty())
      memo_.own_terms_.push_back(
          {.letters = access.hooks,
           .term = {.feature = feature::kOwnHook + *premium, .amount = 1 - access.chance}});
    if (access.contact == feature::kRun) return;
    if (*premium == feature::kTripleWord) add(kTriplesTotal, access.chance);
    const auto [lesser, greater] = std::minmax({*premium, access.passed.value_or(*premium)});
    if (access.passed && greater >= feature::kDoubleWord && distance <= 5) {
      const int word = greater - feature::kDoubleWord;
      add(feature::kPairedPremiums + (word * feature::kPremiumKinds) + lesser, access.chance);
    }
    access.passed = greater;
  }

  const Openings& openings_;
  const HookLine& line_;
  Memo& memo_;
};

Openings::Openings(const Rules& rules, const TileCounts& unseen) : rules_(rules), unseen_(unseen) {
  const int total = std::clamp(unseen.total(), 0, TileSet::kMaxTiles);
  for (const Letter letter : rules.alphabet().letters()) {
    if (unseen[letter] > 0 && rules.tiles.points(letter) > 2) dear_.insert(letter);
  }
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
  Memo memo;
  return measure(board, kept, features, memo);
}

// The terms are kept singly and added in the board's order, so the memo changes no rounding.
Openings::Totals Openings::measure(const HookBoard& board, LetterSet kept,
                                   feature::Vector& features, Memo& memo) const {
  std::array<float, kTriplesTotal + 1> sums{};
  std::ranges::copy(features, sums.begin());
  for (const HookLine& line : board.lines()) {
    if ((line.summary.occupied | line.summary.crossed) == 0) continue;
    Memo::Survey& survey = memo.surveys_[line.summary.key % memo.surveys_.size()];
    if (survey.key != line.summary.key) {
      survey = {.key = line.summary.key,
                .first = static_cast<std::uint32_t>(memo.terms_.size()),
                .first_own = static_cast<std::uint32_t>(memo.own_terms_.size())};
      LineSurvey(*this, line, memo).run();
      survey.count = static_cast<std::uint32_t>(memo.terms_.size()) - survey.first;
      survey.own_count = static_cast<std::uint32_t>(memo.own_terms_.size()) - survey.first_own;
    }
    for (const Memo::Term& term : std::span(memo.terms_).subspan(survey.first, survey.count))
      sums[term.feature] += term.amount;
    for (const auto& [letters, term] :
         std::span(memo.own_terms_).subspan(survey.first_own, survey.own_count))
      sums[term.feature] += term.amount * static_cast<float>(!(letters & kept).empty());
  }
  std::copy_n(sums.begin(), features.size(), features.begin());
  return {.lanes = sums[kLanesTotal], .triples = sums[kTriplesTotal]};
}

void Openings::Memo::clear() {
  surveys_ = {};
  terms_.clear();
  own_terms_.clear();
}

}  // namespace wordhall
