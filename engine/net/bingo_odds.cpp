#include "engine/net/bingo_odds.hpp"

namespace wordhall::net {

BingoOdds::BingoOdds(const Rules& rules, const Lexicon& lexicon, const Rack& kept, Pile unseen)
    : anagrams_(lexicon.anagrams()),
      alphabet_(rules.alphabet().letters()),
      rack_size_(rules.rack_size) {
  struct Sample {
    AnagramKey letters = 0;  // A blank adds nothing.
    int blanks = 0;
    Racks racks;

    void add(Letter tile) {
      letters += key_of(tile);
      blanks += tile == kBlank ? 1 : 0;
    }
  };
  Sample start;
  for (const Letter tile : kept) start.add(tile);
  const int drawn = rack_size_ - kept.size();
  if (drawn > unseen.size) return;

  // Each shuffle is dealt out whole, so that every tile is drawn about equally often.
  QuickRandom random(0, 0);
  std::array<Sample, std::size_t{2} * kRacks> distinct{};
  // A blank makes for so many words that fewer racks must do, each counting for several.
  const int weight = start.blanks > 0 && drawn > 1 ? 4 : 1;
  for (int rack = 0, next = unseen.size; rack < kRacks; rack += weight) {
    if (next + drawn > unseen.size) {
      unseen.shuffle_front(unseen.size, random);
      next = 0;
    }
    Sample sample = start;
    for (int i = 0; i < drawn; ++i) sample.add(unseen.tiles[next++]);
    std::size_t slot = sample.letters % distinct.size();
    while (distinct[slot].racks.any() && distinct[slot].letters != sample.letters)
      slot = (slot + 1) % distinct.size();
    sample.racks = distinct[slot].racks | (Racks((1U << weight) - 1) << rack);
    distinct[slot] = sample;
    anagrams_.shelf(rack_size_ + 1).prefetch(sample.letters, true);
  }
  for (const Sample& sample : distinct) {
    if (sample.racks.any()) add_words(sample.letters, sample.blanks, sample.racks);
  }
}

void BingoOdds::add_words(AnagramKey letters, int blanks, const Racks& racks) {
  const AnagramIndex::Shelf& alone = anagrams_.shelf(rack_size_);
  const AnagramIndex::Shelf& longer = anagrams_.shelf(rack_size_ + 1);
  if (blanks > 1) {
    sure_ |= racks;
    spelling_ |= racks;
    return;
  }
  // They are gathered first, so that their words are fetched from memory together.
  struct Lead {
    AnagramKey key;
    std::uint64_t through;
  };
  constexpr std::size_t kMostLeads = std::size_t{kMaxLetters} * (kMaxLetters + 3) / 2;
  std::array<Lead, kMostLeads> leads;  // NOLINT(*-member-init)
  std::size_t count = 0;
  const auto note = [&](AnagramKey key, LetterSet through) {
    leads[count++] = {.key = key, .through = through.bits()};
    (through.empty() ? alone : longer).prefetch_words(key);
  };
  if (blanks == 0) {
    if (alone.may_spell(letters)) note(letters, {});
    for (const Letter through : longer.completions(letters, alphabet_))
      note(letters + key_of(through), LetterSet::of(through));
  } else {
    for (const Letter first : alphabet_) longer.prefetch(letters + key_of(first), true);
    for (const Letter blank : alone.completions(letters, alphabet_))
      note(letters + key_of(blank), {});
    for (const Letter first : alphabet_) {
      const AnagramKey key = letters + key_of(first);
      for (const Letter second : longer.completions(key, alphabet_ & LetterSet::from(first)))
        note(key + key_of(second), LetterSet::of(first) | LetterSet::of(second));
    }
  }
  for (const Lead& lead : std::span(leads).first(count))
    add_anagrams(lead.key, LetterSet(lead.through), racks);
}

void BingoOdds::add_anagrams(AnagramKey key, LetterSet through, const Racks& racks) {
  const int length = rack_size_ + (through.empty() ? 0 : 1);
  Places& places = through.empty() ? alone_ : longer_;
  for (const PackedWord* word = anagrams_.shelf(length).words_from(key); !word->empty(); ++word) {
    if ((*word & PackedWord::tag_mask()) != PackedWord::tag(key)) continue;
    AnagramKey its_key = 0;
    for (int place = 0; place < length; ++place) its_key += key_of((*word)[place]);
    if (its_key != key) continue;
    if (through.empty()) spelling_ |= racks;
    for (int place = 0; place < length; ++place) {
      const Letter letter = (*word)[place];
      places[place][index(letter)] |= racks;
      // The blank's slot is never read, and takes the rest to spare a branch.
      through_[place][through.contains(letter) ? index(letter) : 0] |= racks;
    }
  }
}

void BingoOdds::find_lanes(const HookLine& line, Lanes& lanes) const {
  const auto [key, occupied, crossed] = line.summary;
  for (const int on_board : {0, 1}) {
    const int length = rack_size_ + on_board;
    for (int start = 0; start + length <= line.length; ++start) {
      const std::uint32_t squares = ((1U << length) - 1) << start;
      const std::uint32_t tiles = occupied & squares;
      const bool has_contact =
          on_board == 0 ? tiles == 0 && (crossed & squares) != 0 : std::has_single_bit(tiles);
      if (!has_contact || (occupied & ((squares << 1) | (squares >> 1))) != tiles) continue;
      if (const Lane lane = lane_over(line, squares); lane.racks.any()) lanes.push_back(lane);
    }
  }
}

BingoOdds::Lane BingoOdds::lane_over(const HookLine& line, std::uint32_t squares) const {
  const int start = std::countr_zero(squares);
  const std::uint32_t tiles = line.summary.occupied & squares;
  const Places& places = tiles == 0 ? alone_ : longer_;
  Lane lane{.racks = spelling_, .squares = squares, .multiplier = 1};
  if (const int at = std::countr_zero(tiles); tiles != 0)
    lane.racks = sure_ | through_[at - start][index(line.spots[at].tile.letter())];
  for (const int position : SetBits(squares & ~tiles)) {
    if (lane.racks.none()) break;
    const Spot& spot = line.spots[position];
    lane.multiplier *= spot.premium.word;
    if (!spot.crossed && !spot.premium.blocked) continue;
    Racks fitting = spot.allowed.empty() ? Racks() : sure_;
    for (const Letter letter : spot.allowed) fitting |= places[position - start][index(letter)];
    lane.racks &= fitting;
  }
  return lane;
}

}  // namespace wordhall::net
