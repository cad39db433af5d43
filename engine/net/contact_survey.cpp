#include "engine/net/contact_survey.hpp"

namespace wordhall::net {
namespace {

constexpr float kPointsAUnit = 24;
constexpr float kLeastChance = 0.02F;

std::uint8_t as_input(float value) {
  // NOLINTNEXTLINE(*-incorrect-roundings): it is never negative, and lround is a slow call.
  return static_cast<std::uint8_t>(std::clamp((value * Contact::kOne) + 0.5F, 0.0F, 255.0F));
}

std::optional<int> kind_of(Premium premium) {
  if (premium.word > 1) return premium.word > 2 ? 3 : 2;
  if (premium.letter > 1) return premium.letter > 2 ? 1 : 0;
  return {};
}

// How often a tile counts there, in a word that has that multiplier so far.
float weight_of(const Spot& spot, int multiplier) {
  return static_cast<float>(spot.premium.letter * (multiplier + (spot.crossed ? 1 : 0)) *
                            spot.premium.word);
}

void add_by_distance(std::array<float, Contact::kSideInputs>& sums, std::optional<int> premium_kind,
                     int distance, float chance) {
  // How each distance is shared among near, middling and far.
  static constexpr std::array<std::array<float, Contact::kDistanceBands>, kLargestRack> kBands = {
      {{1, 0, 0},
       {0.5F, 0.5F, 0},
       {0, 1, 0},
       {0, 0.7F, 0.3F},
       {0, 0.35F, 0.65F},
       {0, 0.1F, 0.9F},
       {0, 0, 0.8F},
       {0, 0, 0.6F}}};
  for (int band = 0; band < Contact::kDistanceBands; ++band) {
    const float share = chance * kBands[distance][band];
    sums[Contact::kRoom + band] += share / 2;
    if (premium_kind)
      sums[Contact::kPremiums + (*premium_kind * Contact::kDistanceBands) + band] += share;
  }
}

}  // namespace

ContactSurvey::ContactSurvey(const Rules& rules, const Lexicon& lexicon, const TileCounts& unseen,
                             Player& other, Player& own, float leave, float lateness)
    : rules_(rules), lexicon_(lexicon), unseen_(unseen), players_{&other, &own} {
  common_.inputs[Contact::kOtherBingo] = as_input(other.bingos != nullptr ? 1 : 0);
  common_.inputs[Contact::kOwnBingo] = as_input(own.bingos != nullptr ? 1 : 0);
  common_.inputs[Contact::kOtherBlank] = as_input(other.rack.chance_of_blank());
  common_.inputs[Contact::kOwnBlank] = as_input(own.rack.chance_of_blank());
  common_.inputs[Contact::kOwnLeave] = as_input((leave + 20) / 40);
  common_.inputs[Contact::kLateness] = as_input(lateness);
}

void ContactSurvey::add_line(const HookLine& line, int number, std::vector<Contact>& contacts) {
  const auto [key, occupied, crossed] = line.summary;
  if ((occupied | crossed) == 0) return;
  line_ = &line;
  common_.line = static_cast<std::uint8_t>(number);
  fits_.fill({players_[kOther]->rack.fit_anywhere(), players_[kOwn]->rack.fit_anywhere()});
  for (const int position : SetBits(crossed)) {
    fits_[position] = fits_of(line.spots[position].allowed);
    hooked_ |= line.spots[position].allowed;
  }
  find_bingo_lanes();

  // A hook beside a run is reached from that run.
  for (const int position : SetBits(crossed & ~(occupied << 1) & ~(occupied >> 1))) {
    if (const auto contact = hook_at(position)) contacts.push_back(*contact);
  }
  for (const int first : SetBits(occupied & ~(occupied << 1))) {
    if (const auto contact = run_at(first, first + std::countr_one(occupied >> first) - 1))
      contacts.push_back(*contact);
  }
}

ContactSurvey::Fits ContactSurvey::fits_of(LetterSet allowed) const {
  return {players_[kOther]->rack.fit(allowed), players_[kOwn]->rack.fit(allowed)};
}

void ContactSurvey::find_bingo_lanes() {
  for (const int who : {kOther, kOwn}) {
    Player& player = *players_[who];
    lanes_[who].clear();
    if (player.bingos == nullptr) continue;
    player.bingos->find_lanes(*line_, lanes_[who]);
    BingoOdds::Racks here;
    for (const BingoOdds::Lane& lane : lanes_[who]) here |= lane.racks;
    player.playable_twice |= player.playable & here;
    player.playable |= here;
  }
}

Contact ContactSurvey::contact_at(int position) const {
  Contact contact = common_;
  contact.position = static_cast<std::uint8_t>(position);
  for (const int who : {kOther, kOwn}) {
    if (lanes_[who].empty()) continue;
    std::array<BingoOdds::Racks, 4> by_least_multiplier;
    for (const BingoOdds::Lane& lane : lanes_[who]) {
      if (!has_bit(lane.squares, position)) continue;
      for (int i = 0; i < std::min(lane.multiplier, 4); ++i) by_least_multiplier[i] |= lane.racks;
    }
    if (by_least_multiplier[0].none()) continue;
    const auto chance = [&](int least) {
      return BingoOdds::chance(by_least_multiplier[least - 1]);
    };
    const int first = who == kOther ? Contact::kOtherBingo : Contact::kOwnBingo;
    contact.inputs[first + 1] = as_input(2 * chance(1));
    contact.inputs[first + 2] = as_input(chance(2) + chance(3) + (3 * chance(4)));
  }
  return contact;
}

std::optional<Contact> ContactSurvey::hook_at(int position) const {
  const auto [other, own] = fits_[position];
  if (other.chance + own.chance == 0) return {};
  const Spot& spot = line_->spots[position];
  Contact contact = contact_at(position);
  Letter commonest = kBlank;
  for (const Letter letter : spot.allowed) {
    if (commonest == kBlank || unseen_[letter] > unseen_[commonest]) commonest = letter;
  }
  contact.kind = static_cast<std::uint8_t>(Contact::kind_of_hook(commonest));
  const auto set = [&](int input, float value) { contact.inputs[input] = as_input(value); };
  const float chance = std::max(other.chance, own.chance);
  set(Contact::kOtherChance, other.chance);
  set(Contact::kOwnChance, own.chance);
  set(Contact::kOwnHolds, (players_[kOwn]->rack.kept() & spot.allowed).empty() ? 0 : 1);
  set(Contact::kOtherTileScore, other.points * weight_of(spot, 1) / kPointsAUnit);
  set(Contact::kOwnTileScore, own.points * weight_of(spot, 1) / kPointsAUnit);
  set(Contact::kPoints, static_cast<float>(spot.points * spot.premium.word) / kPointsAUnit);
  if (const auto kind = kind_of(spot.premium)) set(Contact::kPremium + *kind, chance);
  const LetterSet vowels = spot.allowed & rules_.tiles.vowels();
  const RackOdds& rack = players_[kOther]->rack;
  set(Contact::kVowelChance, rack.fit(vowels).chance);
  set(Contact::kConsonantChance, rack.fit(LetterSet(spot.allowed.bits() ^ vowels.bits())).chance);
  for (const int step : {-1, 1})
    describe_side(contact, position, {.step = step, .most_tiles = rules_.rack_size - 1});
  return contact;
}

std::optional<Contact> ContactSurvey::run_at(int first, int last) const {
  std::array<Letter, kMaxBoardSize> letters{};
  int points = 0;
  for (int position = first; position <= last; ++position) {
    letters[position - first] = line_->spots[position].tile.letter();
    points += line_->spots[position].points;
  }
  const int length = last - first + 1;
  Way before{.step = -1, .most_tiles = rules_.rack_size};
  Way after{.step = 1, .most_tiles = rules_.rack_size};
  Contact contact = contact_at(first);
  const auto set = [&](int input, float value) { contact.inputs[input] = as_input(value); };
  if (length == 1) {
    contact.kind = static_cast<std::uint8_t>(Contact::kind_of_tile(letters[0]));
  } else {
    const Extensions extensions = lexicon_.extensions_of(WordView(letters).first(length));
    // Too long a word is said to allow anything, and in truth allows next to nothing.
    if (extensions.shapes == 0 || extensions.shapes == Extensions::any().shapes) return {};
    before.most_tiles = after.most_tiles = 0;
    for (const int shape : SetBits(extensions.shapes)) {
      before.most_tiles = std::max(before.most_tiles, shape / 8);
      after.most_tiles = std::max(after.most_tiles, shape % 8);
    }
    before.first_letters = LetterSet::unfolded(extensions.before);
    after.first_letters = LetterSet::unfolded(extensions.after);
    set(Contact::kRunLength, static_cast<float>(length) / 5);
    set(Contact::kExtensions, static_cast<float>(std::popcount(extensions.shapes)) / 32);
  }
  set(Contact::kPoints, static_cast<float>(points) / kPointsAUnit);
  const bool goes_back = describe_side(contact, first, before);
  const bool goes_on = describe_side(contact, last, after);
  return goes_back || goes_on ? std::optional(contact) : std::nullopt;
}

// False if no word can go that way.
bool ContactSurvey::describe_side(Contact& contact, int from, const Way& way) const {
  const std::uint32_t occupied = line_->summary.occupied;
  const auto is_taken = [&](int position) { return position >= 0 && has_bit(occupied, position); };
  const Spot& start = line_->spots[from];
  std::array<float, Contact::kSideInputs> sums{};
  std::array<float, 2> chances = {1, 1};
  if (start.crossed) chances = {fits_[from][kOther].chance, fits_[from][kOwn].chance};
  int multiplier = start.premium.word;
  int placed = 0;
  for (int position = from + way.step;
       placed < way.most_tiles && position >= 0 && position < line_->length; ++placed) {
    const Spot& spot = line_->spots[position];
    if (spot.allowed.empty()) break;
    const bool is_bound = placed == 0 && way.first_letters;
    const Fits fits = is_bound ? fits_of(spot.allowed & *way.first_letters) : fits_[position];
    // A word that touches the next tiles must take them in, which few can.
    constexpr std::array kChancesOfPassing = {1.0F, 0.3F, 0.05F};
    int in_the_way = 0;
    for (position += way.step; is_taken(position); position += way.step) ++in_the_way;
    for (const int who : {kOther, kOwn}) {
      chances[who] *= kChancesOfPassing[std::min(in_the_way, 2)];
      float& best = sums[Contact::kOtherBestTile + who];
      best = std::max(best,
                      chances[who] * fits[who].points * weight_of(spot, multiplier) / kPointsAUnit);
      chances[who] *= fits[who].chance;
      if (placed == 0) sums[Contact::kOtherFirstStep + who] = chances[who];
    }
    if (std::max(chances[kOther], chances[kOwn]) < kLeastChance) break;
    multiplier *= spot.premium.word;
    const float chance = (0.75F * chances[kOther]) + (0.25F * chances[kOwn]);
    add_by_distance(sums, kind_of(spot.premium), placed, chance);
    sums[Contact::kCrossedPoints] +=
        chance * static_cast<float>(spot.points * spot.premium.word) / kPointsAUnit;
  }
  std::ranges::transform(
      sums, contact.inputs.begin() + (way.step < 0 ? Contact::kBefore : Contact::kAfter), as_input);
  return placed > 0;
}

}  // namespace wordhall::net
