#include "engine/endgame/line_speller.hpp"

namespace wordhall::endgame {

void LineSpeller::take_up(const Rack& rack) {
  if (rack == rack_) return;
  rack_ = rack;
  hand_ = Hand(rules_.tiles, rack);
  lengths_listed_ = {};
}

template <class Visit>
void LineSpeller::grow(const Stem& stem, int placed, LetterSet allowed, Visit visit) const {
  const Hand::Part& rest = hand_[stem.rest];
  for (const Letter letter : stem.node.next() & allowed & hand_.playable(stem.rest)) {
    Stem longer{.node = graph_.child(stem.node, letter), .tiles = stem.tiles};
    const auto add = [&](Tile tile) {
      longer.tiles[placed] = tile;
      longer.rest = hand_.without(stem.rest, tile.face());
      visit(longer);
    };
    if (rest.letters.contains(letter)) add(Tile(letter));
    if (rest.has_blank) add(Tile::blank_as(letter));
  }
}

const std::vector<LineSpeller::Stem>& LineSpeller::stems(Held held, int length) {
  StemsByLength& lists = stems_[held];
  for (int& listed = lengths_listed_[held]; listed < length; ++listed) {
    if (listed == 0) lists[0] = {{.node = graph_.root(), .rest = held}};
    std::vector<Stem>& longer = lists[listed + 1];
    longer.clear();
    for (const Stem& stem : lists[listed])
      grow(stem, listed, LetterSet::first(kMaxLetters),
           [&](const Stem& s) { longer.push_back(s); });
  }
  return lists[length];
}

void LineSpeller::spell(const HookLine& line, int number, std::uint32_t anchors, Held held,
                        std::vector<LinePlay>& plays) {
  line_ = &line;
  number_ = number;
  plays_ = &plays;
  // Each play is found from the first anchor that it covers.
  for (const int anchor : SetBits(anchors)) {
    if ((line.spots[anchor].allowed & hand_.playable(held)).empty()) continue;
    start_ = run_start(line.summary.occupied, anchor);
    if (start_ < anchor) {
      extend({.node = graph_.root(), .rest = held}, 0, start_);
    } else {
      start_before(anchor, anchors, held);
    }
  }
}

void LineSpeller::start_before(int anchor, std::uint32_t anchors, Held held) {
  const LetterSet allowed = line_->spots[anchor].allowed;
  const Tile next = line_->spots[anchor + 1].tile;
  const LetterSet following = LetterSet::of(next.letter());
  for (int length = 1; length <= std::popcount(held); ++length) {
    for (const Stem& stem : stems(held, length)) {
      bool fits = allowed.contains(stem.tiles[length - 1].letter());
      fits &= next.empty() || !(stem.node.next() & following).empty();
      if (fits) extend(stem, length, anchor + 1);
    }
    --start_;
    if (start_ < 0 || has_bit(anchors, start_) || line_->spots[start_].allowed.empty()) break;
  }
}

// With a stack of its own, since recursion could not be inlined into the code for AVX2.
void LineSpeller::extend(const Stem& first, int first_placed, int first_position) {
  int waiting = 0;
  const auto go_on = [&](Stem stem, int placed, int position) {
    for (; has_bit(line_->summary.occupied, position); ++position) {
      const Letter letter = line_->spots[position].tile.letter();
      if (!stem.node.next().contains(letter)) return;
      stem.node = graph_.child(stem.node, letter);
    }
    stack_[waiting++] = {.stem = stem, .placed = placed, .position = position};
  };
  go_on(first, first_placed, first_position);
  while (waiting > 0) {
    const Waiting next = stack_[--waiting];
    if (next.stem.node.ends_word() && next.placed > 0)
      record(next.stem, next.placed, next.position);
    grow(next.stem, next.placed, line_->spots[next.position].allowed,
         [&](const Stem& longer) { go_on(longer, next.placed + 1, next.position + 1); });
  }
}

void LineSpeller::record(const Stem& stem, int placed, int end) {
  const std::uint32_t fresh = ((1U << end) - (1U << start_)) & ~line_->summary.occupied;
  // One tile that makes a word both ways is a single play, which the row claims.
  const bool is_twin = placed == 1 && line_->origin.direction == Direction::kDown &&
                       (fresh & line_->summary.crossed) != 0;
  if (is_twin || end - start_ < kMinWordLength) return;
  int word = 0;
  int multiplier = 1;
  int crossings = 0;
  const Tile* tile = stem.tiles.data();
  for (const Spot& spot : std::span(line_->spots).subspan(start_, end - start_)) {
    if (!spot.tile.empty()) {
      word += spot.points;
      continue;
    }
    const int points = rules_.tiles.points(*tile++) * spot.premium.letter;
    word += points;
    multiplier *= spot.premium.word;
    crossings += spot.crossed ? (spot.points + points) * spot.premium.word : 0;
  }
  const int bonus = placed == rules_.rack_size ? rules_.bingo_bonus : 0;
  plays_->push_back({.tiles = stem.tiles,
                     .leave = stem.rest,
                     .fresh = fresh & 0xFFFFFFU,
                     .line = static_cast<std::uint8_t>(number_),
                     .score = ((word * multiplier) + crossings + bonus) & 0x7FFFFF});
}

}  // namespace wordhall::endgame
