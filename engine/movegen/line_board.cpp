#include "engine/movegen/line_board.hpp"

#include <cstring>
#include <utility>

#include "engine/movegen/gap.hpp"

namespace wordhall {
namespace {

std::uint32_t neighbours(std::uint32_t squares) { return (squares << 1) | (squares >> 1); }

}  // namespace

LineBoard::LineBoard(const Rules& rules, const Lexicon& lexicon)
    : rules_(rules), lexicon_(lexicon), lines_(rules.layout.rows() + rules.layout.columns()) {
  assert(rules.alphabet().same_letters(lexicon.alphabet()));
  for (int row = 0; row < rules.layout.rows(); ++row) {
    for (int column = 0; column < rules.layout.columns(); ++column) {
      for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
        const Square square(row, column);
        const Premium premium = rules.layout[square];
        const auto [number, position] = place_of(square, direction);
        Line& line = lines_[number];
        line.origin = {.direction = direction, .square = square.moved(direction, -position)};
        line.length = position + 1;
        const LetterSet letters = premium.blocked ? LetterSet() : rules.alphabet().letters();
        line.cells[position] = {.crossable = letters,
                                .adjoining = letters,
                                .allowed = letters,
                                .letter_multiplier = premium.letter,
                                .word_multiplier = premium.word};
      }
    }
  }
  set_opening(true);
}

LineBoard::Place LineBoard::place_of(Square square, Direction direction) const {
  if (direction == Direction::kAcross) return {.line = square.row, .position = square.column};
  return {.line = rules_.layout.rows() + square.column, .position = square.row};
}

void LineBoard::show(const Board& board) {
  if (board.empty() != board_.empty()) set_opening(board.empty());
  for (int row = 0; row < rules_.layout.rows(); ++row) {
    const Board::Row& tiles = board.row(row);
    if (std::memcmp(tiles.data(), board_.row(row).data(), sizeof tiles) == 0) continue;
    for (int column = 0; column < rules_.layout.columns(); ++column) {
      if (tiles[column] != board_.row(row)[column]) set_tile({row, column}, tiles[column]);
    }
  }
  for (const int number : SetBits(stale_lines_)) {
    refresh_crossings(lines_[number], std::exchange(changed_squares_[number], 0));
  }
  for (const int number : SetBits(std::exchange(stale_lines_, 0))) {
    lines_[number].find_spans(rules_.rack_size, rules_.bingo_bonus);
  }
}

void LineBoard::set_tile(Square square, Tile tile) {
  board_.set(square, tile);
  for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
    const auto [number, position] = place_of(square, direction);
    Line& line = lines_[number];
    const std::uint32_t bit = 1U << position;
    line.cells[position].tile = tile;
    line.cells[position].points = static_cast<std::int16_t>(rules_.tiles.points(tile));
    line.occupied = tile.empty() ? line.occupied & ~bit : line.occupied | bit;
    const __uint128_t place = __uint128_t{kLetterSlots - 1} << (6 * position);
    line.letters =
        (line.letters & ~place) | (static_cast<__uint128_t>(tile.letter()) << (6 * position));
    line.letter_mask = tile.empty() ? line.letter_mask & ~place : line.letter_mask | place;
    line.crossed &= ~bit;
    line.narrowed &= ~bit;
    changed_squares_[number] |= bit;
    stale_lines_ |= 1ULL << number;
  }
}

void LineBoard::set_opening(bool opening) {
  for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
    const auto [number, position] = place_of(rules_.layout.start(), direction);
    lines_[number].opening = opening ? 1U << position : 0;
    stale_lines_ |= 1ULL << number;
  }
}

// A change along `line` matters to the empty squares at the ends of the runs that it touches.
void LineBoard::refresh_crossings(Line& line, std::uint32_t changed) {
  std::uint32_t reach = changed;
  while (const std::uint32_t more = neighbours(reach) & line.occupied & ~reach) reach |= more;
  for (const int position : SetBits(reach)) line.cells[position].shapes = Extensions::any().shapes;
  const std::uint32_t empty = ~line.occupied & ((1U << line.length) - 1);
  for (const int position : SetBits((reach | neighbours(reach)) & empty)) {
    refresh_crossing(line, position);
  }
}

void LineBoard::narrow(Line& line, int position) const {
  Cell& cell = line.cells[position];
  cell.allowed = cell.crossable & cell.adjoining;
  const std::uint32_t bit = 1U << position;
  line.narrowed = (line.narrowed & ~bit) | (cell.allowed == rules_.alphabet().letters() ? 0 : bit);
}

// Works out what the tiles along `line` allow on an empty square, to a word in either direction.
void LineBoard::refresh_crossing(Line& line, int position) {
  const Square square = line.origin + position;

  int first = position;
  while (first > 0 && has_bit(line.occupied, first - 1)) --first;
  const int end = position + 1 + std::countr_one(line.occupied >> (position + 1));
  std::array<Letter, kMaxBoardSize> word{};
  int points = 0;
  for (int i = first; i < end; ++i) {
    word[i - first] = line.cells[i].tile.letter();
    points += rules_.tiles.points(line.cells[i].tile);
  }

  const WordView letters = std::span(word).first(end - first);
  const Extensions before = lexicon_.extensions_of(letters.first(position - first));
  const Extensions after = lexicon_.extensions_of(letters.subspan(position - first + 1));
  if (first < position) line.cells[first].shapes = before.shapes;
  if (position + 1 < end) line.cells[position + 1].shapes = after.shapes;
  if (rules_.layout[square].blocked) return;
  line.cells[position].adjoining = LetterSet::unfolded(before.after & after.before);
  narrow(line, position);

  const auto [number, across] = place_of(square, crosswise(line.origin.direction));
  Line& crossing = lines_[number];
  Cell& cell = crossing.cells[across];
  const bool crossed = end - first > 1;
  cell.crossable =
      crossed ? letters_for_gap(lexicon_, letters, position - first) : rules_.alphabet().letters();
  narrow(crossing, across);
  cell.points = static_cast<std::int16_t>(points);
  cell.cross_multiplier = crossed ? cell.word_multiplier : 0;
  crossing.crossed = (crossing.crossed & ~(1U << across)) | (crossed ? 1U << across : 0);
  stale_lines_ |= 1ULL << number;
}

}  // namespace wordhall
