#include "engine/movegen/line.hpp"

namespace wordhall {
namespace {

// Grows a span one square at a time.
class SpanSum {
 public:
  void add_tile(const Cell& cell) {
    key_ += key_of(cell.tile.letter());
    board_points_ += cell.points;
    through_ = through_ == kThroughNothing ? cell.tile.letter() : kThroughSeveral;
  }

  void add_empty(const Cell& cell) {
    ++tiles_;
    word_multiplier_ *= cell.word_multiplier;
    cross_points_ += cell.points * cell.cross_multiplier;
    main_weights_.insert(cell.letter_multiplier);
    cross_weights_.insert(cell.letter_multiplier * cell.cross_multiplier);
    narrowest_ = std::min(narrowest_, (static_cast<std::uint64_t>(cell.allowed.size()) << 32) |
                                          cell.allowed.folded());
  }

  [[nodiscard]] int tiles() const { return tiles_; }

  [[nodiscard]] Span span(int start, int length, std::uint32_t fresh, int bonus) const {
    // Sorting the two parts apart can only overstate the weights, and survives a word premium.
    return {.weights = main_weights_.times_plus(word_multiplier_, cross_weights_),
            .key = key_,
            .fixed = Equity::of_points((board_points_ * word_multiplier_) + cross_points_ + bonus),
            .fresh = fresh,
            .narrowest = static_cast<FoldedLetters>(narrowest_),
            .start = static_cast<std::uint8_t>(start),
            .length = static_cast<std::uint8_t>(length),
            .tiles = static_cast<std::uint8_t>(tiles_),
            .through = through_};
  }

 private:
  Descending main_weights_;
  Descending cross_weights_;
  AnagramKey key_ = 0;
  std::uint64_t narrowest_ = UINT64_MAX;  // The letters, under their number.
  int tiles_ = 0;
  int word_multiplier_ = 1;
  int board_points_ = 0;
  int cross_points_ = 0;
  Letter through_ = kThroughNothing;
};

// Where a word may end if it takes in the run at `position`, having begun at `start`.
std::uint64_t ends_through(const Line& line, int start, int position) {
  const int last = position + std::countr_one(line.occupied >> position) - 1;
  // The sign stretches "7 or more" over the rest of the line.
  const auto letters_after =
      static_cast<std::int8_t>(line.cells[position].shapes >> (8 * std::min(position - start, 7)));
  return static_cast<std::uint64_t>(std::int64_t{letters_after}) << last;
}

}  // namespace

void Line::find_spans(int rack_size, int bingo_bonus) {
  const std::uint32_t contacts = occupied | crossed | opening;
  // One tile that makes a word both ways is a single play, which the row claims.
  const std::uint32_t no_lone_tile = origin.direction == Direction::kDown ? crossed : 0;
  const std::uint32_t starts = ~(occupied << 1) & ((1U << std::bit_width(contacts)) - 1);
  int count = 0;
  for (const int start : SetBits(starts)) {
    const int first_contact = start + std::countr_zero(contacts >> start);
    if (first_contact - start > rack_size) continue;
    std::uint64_t ends =
        (~0ULL << std::max(first_contact, start + 1)) & ~(occupied >> 1) & ((1U << length) - 1);
    SpanSum sum;
    std::uint32_t fresh = 0;
    for (int end = start; (ends >> end) != 0; ++end) {
      const Cell& cell = cells[end];
      if (has_bit(occupied, end)) {
        sum.add_tile(cell);
        ends &= ends_through(*this, start, end);
      } else if (sum.tiles() < rack_size && !cell.allowed.empty()) {
        sum.add_empty(cell);
        fresh |= 1U << end;
      } else {
        break;
      }
      if (!has_bit(ends, end) || fresh == 0) continue;
      if (sum.tiles() == 1 && (fresh & no_lone_tile) != 0) continue;
      span_storage[count++] =
          sum.span(start, end - start + 1, fresh, sum.tiles() == rack_size ? bingo_bonus : 0);
    }
  }
  span_count = count;
}

}  // namespace wordhall
