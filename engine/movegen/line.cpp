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
  }

  [[nodiscard]] int tiles() const { return tiles_; }

  [[nodiscard]] Span span(int start, int length, std::uint32_t fresh, int bonus) const {
    // Sorting the two parts apart can only overstate the weights, and survives a word premium.
    return {.weights = main_weights_.times_plus(word_multiplier_, cross_weights_),
            .key = key_,
            .fixed = Equity::of_points((board_points_ * word_multiplier_) + cross_points_ + bonus),
            .fresh = fresh,
            .start = static_cast<std::uint8_t>(start),
            .length = static_cast<std::uint8_t>(length),
            .tiles = static_cast<std::uint8_t>(tiles_),
            .through = through_};
  }

 private:
  Descending main_weights_;
  Descending cross_weights_;
  AnagramKey key_ = 0;
  int tiles_ = 0;
  int word_multiplier_ = 1;
  int board_points_ = 0;
  int cross_points_ = 0;
  Letter through_ = kThroughNothing;
};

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
    const int first_end = std::max(first_contact, start + 1);
    SpanSum sum;
    std::uint32_t fresh = 0;
    for (int end = start; end < length; ++end) {
      const Cell& cell = cells[end];
      if (has_bit(occupied, end)) {
        sum.add_tile(cell);
      } else if (sum.tiles() < rack_size && !cell.allowed.empty()) {
        sum.add_empty(cell);
        fresh |= 1U << end;
      } else {
        break;
      }
      if (end < first_end || has_bit(occupied, end + 1) || fresh == 0) continue;
      if (sum.tiles() == 1 && (fresh & no_lone_tile) != 0) continue;
      span_storage[count++] =
          sum.span(start, end - start + 1, fresh, sum.tiles() == rack_size ? bingo_bonus : 0);
    }
  }
  span_count = count;
}

}  // namespace wordhall
