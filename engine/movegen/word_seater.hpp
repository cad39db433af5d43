#pragma once

#include "engine/lexicon/lexicon.hpp"
#include "engine/movegen/sinks.hpp"
#include "engine/movegen/subracks.hpp"

namespace wordhall {

// A subrack in a span, with what its blanks stand for as far as that is settled.
struct Attempt {
  const Line* line = nullptr;
  const Span* span = nullptr;
  const Subrack* subrack = nullptr;
  AnagramKey key = 0;        // Of the subrack's letters, the span's, and `blanks`.
  std::uint64_t blanks = 0;  // A byte for each letter.
};

// Turns the words that fit one attempt into plays: it scores them, tries each way of seating the
// blanks, and offers the results.
template <MoveSink Sink>
class WordSeater {
 public:
  WordSeater(const TileSet& tiles, const Subracks& subracks, const Attempt& attempt, Sink& sink)
      : tiles_(tiles), subracks_(subracks), sink_(sink) {
    turn_to(attempt);
  }

  // Cheap if the span is the same.
  void turn_to(const Attempt& attempt) {
    subrack_ = attempt.subrack;
    blanks_.clear();
    for (std::uint64_t rest = attempt.blanks; rest != 0; rest >>= 8)
      blanks_.push_back(static_cast<Letter>(rest));
    if (std::exchange(span_, attempt.span) == span_) return;
    line_ = attempt.line;
    is_spelled_ = false;
    int word_multiplier = 1;
    for (const int position : SetBits(span_->fresh))
      word_multiplier *= line_->cells[position].word_multiplier;
    slot_count_ = 0;
    for (const int position : SetBits(span_->fresh)) {
      const Cell& cell = line_->cells[position];
      slots_[slot_count_++] = {
          .position = position - span_->start,
          .weight = cell.letter_multiplier * (word_multiplier + cell.cross_multiplier)};
    }
  }

  // The word suits the squares, but the index may have erred, so its letters are counted here.
  template <class Letters>
  void weigh(const Letters& word) {
    int points = 0;
    Census census = 0;
    for (const Slot& slot : slots()) {
      points += slot.weight * tiles_.points(word[slot.position]);
      census += subracks_.census_of(word[slot.position]);
    }
    for (const Letter letter : blanks_) census -= subracks_.census_of(letter);
    if (census != subrack_->census) return;
    const Equity score = span_->fixed + Equity::of_points(points);
    if (!blanks_.empty()) {
      seat_blanks(word, 0, 0, 0, score);
    } else if (score + subrack_->leave >= sink_.threshold()) {
      offer(word, 0, score);
    }
  }

  // Finds the words without the index, naming any blanks that are not yet settled on the way.
  [[gnu::noinline]] void walk_graph(const WordGraph& graph) {
    TileCounts held;
    held.add(subracks_.tiles_of(*subrack_));
    LetterSet letters =
        subrack_->blanks > blanks_.size() ? tiles_.alphabet().letters() : subrack_->letters;
    for (const Letter letter : blanks_) {
      ++held[letter];
      --held[kBlank];
      letters.insert(letter);
    }
    Walk state{.graph = graph, .held = held, .letters = letters};
    walk(state, graph.root(), 0);
  }

 private:
  struct Slot {
    int position;  // In the word.
    int weight;
  };
  struct Walk {
    const WordGraph& graph;
    TileCounts& held;
    LetterSet letters;
    std::array<Letter, kMaxBoardSize> word{};
  };

  [[nodiscard]] std::span<const Slot> slots() const { return std::span(slots_).first(slot_count_); }
  [[nodiscard]] const Cell& cell_at(int position) const {
    return line_->cells[span_->start + position];
  }

  void walk(Walk& state, WordGraph::Node node, int position) {
    for (; position < span_->length && !cell_at(position).tile.empty(); ++position) {
      node = state.graph.follow(node, std::array{cell_at(position).tile.letter()});
    }
    if (position == span_->length) {
      if (node.ends_word()) weigh(state.word);
      return;
    }
    for (const Letter letter : node.next() & cell_at(position).allowed & state.letters) {
      const Letter tile = state.held[letter] > 0 ? letter : kBlank;
      if (state.held[tile] == 0) continue;
      --state.held[tile];
      if (tile == kBlank) blanks_.push_back(letter);
      state.word[position] = letter;
      walk(state, state.graph.child(node, letter), position + 1);
      if (tile == kBlank) blanks_.pop_back();
      ++state.held[tile];
    }
  }

  // Tries every way to give the blanks a slot each. `seated` and `blank_slots` are bit masks, and
  // `score` counts the blanks that are not yet seated as real tiles.
  template <class Letters>
  void seat_blanks(const Letters& word, int first_slot, unsigned seated, unsigned blank_slots,
                   Equity score) {
    if (score + subrack_->leave < sink_.threshold()) return;
    if (seated == (1U << blanks_.size()) - 1) {
      offer(word, blank_slots, score);
      return;
    }
    for (int slot = first_slot; slot < slot_count_; ++slot) {
      const Letter letter = word[slots_[slot].position];
      for (int blank = 0; blank < blanks_.size(); ++blank) {
        if (has_bit(seated, blank) || blanks_[blank] != letter) continue;
        seat_blanks(word, slot + 1, seated | (1U << blank), blank_slots | (1U << slot),
                    score - Equity::of_points(slots_[slot].weight * tiles_.points(letter)));
        break;  // Two blanks for one letter are interchangeable.
      }
    }
  }

  template <class Letters>
  void offer(const Letters& word, unsigned blank_slots, Equity score) {
    auto& placement = std::get<Placement>(play_.move);
    if (!std::exchange(is_spelled_, true)) {
      placement.at = {.direction = line_->origin.direction, .square = line_->origin + span_->start};
      placement.tiles.resize(span_->length);
      for (int i = 0; i < span_->length; ++i) placement.tiles[i] = cell_at(i).tile;
    }
    for (int slot = 0; slot < slot_count_; ++slot) {
      const int i = slots_[slot].position;
      placement.tiles[i] = has_bit(blank_slots, slot) ? Tile::blank_as(word[i]) : Tile(word[i]);
    }
    play_.score = score.millipoints / Equity::of_points(1).millipoints;
    play_.equity = score + subrack_->leave;
    sink_.take(play_);
  }

  const TileSet& tiles_;
  const Subracks& subracks_;
  const Line* line_ = nullptr;
  const Span* span_ = nullptr;
  const Subrack* subrack_ = nullptr;
  InlineVector<Letter, kLargestRack> blanks_;
  Sink& sink_;
  std::array<Slot, kLargestRack> slots_{};
  int slot_count_ = 0;
  Candidate play_{.move = Placement()};
  bool is_spelled_ = false;  // The play has the span's place and the tiles that are already there.
};

}  // namespace wordhall
