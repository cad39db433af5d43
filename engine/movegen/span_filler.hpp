#pragma once

#include "engine/crossword/rules.hpp"
#include "engine/movegen/sinks.hpp"
#include "engine/movegen/subracks.hpp"

namespace wordhall {

// No play of these tiles in this span has a higher equity.
inline Equity bound(const Span& span, const Descending& points, Equity leave) {
  return span.fixed + Equity::of_points(span.weights.dot(points)) + leave;
}

// Finds the plays that fill one span. For each subrack that could still win, it looks up the words
// made of those tiles and the span's letters, and tries each against the squares.
template <MoveSink Sink>
class SpanFiller {
 public:
  SpanFiller(const TileSet& tiles, const Lexicon& lexicon, const Subracks& subracks, Sink& sink)
      : tiles_(tiles), lexicon_(lexicon), subracks_(subracks), sink_(sink) {}

  void fill(const Line& line, const Span& span) {
    const std::span<const Subrack> members = subracks_.of_size(span.tiles).members();
    const Equity threshold = sink_.threshold();
    // Gathering the verdicts as bits avoids a branch that could not be predicted.
    std::uint64_t hopeful = 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
      const auto spells = static_cast<std::uint64_t>(members[i].partners.contains(span.through));
      const auto may_win =
          static_cast<std::uint64_t>(bound(span, members[i].points, members[i].leave) >= threshold);
      hopeful |= (spells & may_win) << i;
    }
    line_ = &line;
    span_ = &span;
    shelf_ = &lexicon_.anagrams().shelf(span.length);
    measured_ = false;
    for (const int i : SetBits(hopeful)) try_subrack(members[i]);
  }

 private:
  // Up to this many blanks, trying every letter for them beats walking the word graph.
  static constexpr int kMostBlanksLookedUp = 2;

  struct Slot {
    int position;  // In the word.
    int weight;
  };

  void try_subrack(const Subrack& subrack) {
    // A crossed square that suits none of the lettered tiles takes a blank.
    LetterSet blank_letters = tiles_.alphabet().letters();
    int blanks_needed = 0;
    for (const int position : SetBits(span_->fresh & line_->crossed)) {
      const LetterSet allowed = line_->cells[position].allowed;
      if (!(allowed & subrack.letters).empty()) continue;
      if (++blanks_needed > subrack.blanks) return;
      blank_letters = allowed;
    }
    subrack_ = &subrack;
    const AnagramKey key = subrack.key + span_->key;
    if (subrack.blanks == 0) {
      if (shelf_->may_spell(key)) spell(key);
    } else if (subrack.blanks == 1) {
      name_last_blank(key, blank_letters);
    } else if (subrack.blanks == kMostBlanksLookedUp) {
      name_two_blanks(key, blank_letters);
    } else {
      walk_graph(subrack.blanks);
    }
  }

  void name_last_blank(AnagramKey key, LetterSet choices) {
    for (const Letter letter : shelf_->completions(key, choices)) {
      blanks_.push_back(letter);
      spell(key + key_of(letter));
      blanks_.pop_back();
    }
  }

  // Each pair of letters once, with at least one from `required`.
  void name_two_blanks(AnagramKey key, LetterSet required) {
    LetterSet others = tiles_.alphabet().letters();
    for (const Letter letter : required) {
      blanks_.push_back(letter);
      name_last_blank(key + key_of(letter), others);
      blanks_.pop_back();
      others.erase(letter);
    }
  }

  // `key` stands for the whole word, with the blanks as the letters in `blanks_`.
  void spell(AnagramKey key) {
    if (span_->length > PackedWord::kMaxLength) {
      walk_graph(0);
      return;
    }
    measure();
    const PackedWord pattern = board_letters_ | PackedWord::tag(key);
    for (const PackedWord word : shelf_->bucket(key)) {
      if ((word & board_mask_) == pattern && suits_crossings(word)) weigh(word);
    }
  }

  [[nodiscard]] bool suits_crossings(PackedWord word) const {
    bool suits = true;
    for (const int position : SetBits(span_->fresh & line_->crossed)) {
      suits &= line_->cells[position].allowed.contains(word[position - span_->start]);
    }
    return suits;
  }

  // Works out, once a span, what only a real word needs.
  void measure() {
    if (std::exchange(measured_, true)) return;
    int word_multiplier = 1;
    for (const int position : SetBits(span_->fresh)) {
      word_multiplier *= line_->cells[position].word_multiplier;
    }
    slots_.clear();
    for (const int position : SetBits(span_->fresh)) {
      const Cell& cell = line_->cells[position];
      slots_.push_back(
          {.position = position - span_->start,
           .weight = cell.letter_multiplier * (word_multiplier + cell.cross_multiplier)});
    }
    board_letters_ = {};
    board_mask_ = PackedWord::tag_mask();
    const int packed = std::min<int>(span_->length, PackedWord::kMaxLength);
    for (const int i : SetBits((line_->occupied >> span_->start) & ((1U << packed) - 1))) {
      board_letters_ = board_letters_ | PackedWord::letter_at(i, cell_at(i).tile.letter());
      board_mask_ = board_mask_ | PackedWord::mask_at(i);
    }
  }

  // Spells with the subrack's letters and those in `blanks_`, naming `free_blanks` more on the way.
  void walk_graph(int free_blanks) {
    measure();
    TileCounts held;
    held.add(subracks_.tiles_of(*subrack_));
    for (const Letter letter : blanks_) ++held[letter];
    held[kBlank] = free_blanks;
    LetterSet letters = free_blanks > 0 ? tiles_.alphabet().letters() : subrack_->letters;
    for (const Letter letter : blanks_) letters.insert(letter);
    walk(lexicon_.graph().root(), 0, held, letters);
  }

  void walk(WordGraph::Node node, int position, TileCounts& held, LetterSet letters) {
    const WordGraph& graph = lexicon_.graph();
    for (; position < span_->length && !cell_at(position).tile.empty(); ++position) {
      node = graph.follow(node, std::array{cell_at(position).tile.letter()});
    }
    if (position == span_->length) {
      if (node.ends_word()) weigh(walked_);
      return;
    }
    for (const Letter letter : node.next() & cell_at(position).allowed & letters) {
      const Letter tile = held[letter] > 0 ? letter : kBlank;
      if (held[tile] == 0) continue;
      --held[tile];
      if (tile == kBlank) blanks_.push_back(letter);
      walked_[position] = letter;
      walk(graph.child(node, letter), position + 1, held, letters);
      if (tile == kBlank) blanks_.pop_back();
      ++held[tile];
    }
  }

  // Scores a word that fits the squares, as if no tile were blank, if the subrack really makes it.
  template <class Letters>
  void weigh(const Letters& word) {
    int points = 0;
    Census census = 0;
    for (const Slot& slot : slots_) {
      points += slot.weight * tiles_.points(word[slot.position]);
      census += subracks_.census_of(word[slot.position]);
    }
    for (const Letter letter : blanks_) census -= subracks_.census_of(letter);
    if (census == subrack_->census) seat_blanks(word, 0, 0, 0, Equity::of_points(points));
  }

  // Tries every way to give the blanks a slot each. `seated` and `blank_slots` are bit masks.
  template <class Letters>
  void seat_blanks(const Letters& word, int first_slot, unsigned seated, unsigned blank_slots,
                   Equity earned) {
    const Equity score = span_->fixed + earned;
    if (score + subrack_->leave < sink_.threshold()) return;
    if (seated == (1U << blanks_.size()) - 1) {
      offer(word, blank_slots, score);
      return;
    }
    for (int slot = first_slot; slot < slots_.size(); ++slot) {
      const Letter letter = word[slots_[slot].position];
      for (int blank = 0; blank < blanks_.size(); ++blank) {
        if (has_bit(seated, blank) || blanks_[blank] != letter) continue;
        seat_blanks(word, slot + 1, seated | (1U << blank), blank_slots | (1U << slot),
                    earned - Equity::of_points(slots_[slot].weight * tiles_.points(letter)));
        break;  // Two blanks for one letter are interchangeable.
      }
    }
  }

  template <class Letters>
  void offer(const Letters& word, unsigned blank_slots, Equity score) {
    Placement placement{
        .at = {.direction = line_->origin.direction, .square = line_->origin + span_->start}};
    placement.tiles.resize(span_->length);
    for (int i = 0; i < span_->length; ++i) placement.tiles[i] = cell_at(i).tile;
    for (int slot = 0; slot < slots_.size(); ++slot) {
      const int i = slots_[slot].position;
      placement.tiles[i] = has_bit(blank_slots, slot) ? Tile::blank_as(word[i]) : Tile(word[i]);
    }
    sink_.take({.move = placement,
                .score = score.millipoints / Equity::of_points(1).millipoints,
                .equity = score + subrack_->leave});
  }

  [[nodiscard]] const Cell& cell_at(int position) const {
    return line_->cells[span_->start + position];
  }

  const TileSet& tiles_;
  const Lexicon& lexicon_;
  const Subracks& subracks_;
  Sink& sink_;

  const Line* line_ = nullptr;
  const Span* span_ = nullptr;
  const AnagramIndex::Shelf* shelf_ = nullptr;
  const Subrack* subrack_ = nullptr;
  bool measured_ = false;
  InlineVector<Slot, kMaxRackSize> slots_;
  PackedWord board_letters_;
  PackedWord board_mask_;
  InlineVector<Letter, kMaxRackSize> blanks_;  // What the subrack's blanks stand for.
  std::array<Letter, kMaxBoardSize> walked_{};
};

}  // namespace wordhall
