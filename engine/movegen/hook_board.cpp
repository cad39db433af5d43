#include "engine/movegen/hook_board.hpp"

#include "engine/base/instructions.hpp"
#include "engine/base/quick_random.hpp"
#include "engine/movegen/gap.hpp"

namespace wordhall {
namespace {

std::uint64_t spot_key(int line, int position, const Spot& spot) {
  const std::uint64_t place = (line * 32U) + position;
  const std::uint64_t content = (static_cast<std::uint64_t>(spot.points) << 20) |
                                (std::uint64_t{std::bit_cast<std::uint8_t>(spot.tile)} << 12) |
                                (spot.crossed ? 1U << 11 : 0);
  return scrambled((spot.allowed.bits() * 0x9E3779B97F4A7C15) + content + place);
}

std::uint64_t tile_key(const HookLine& line, int position, Tile tile) {
  const bool is_across = line.origin.direction == Direction::kAcross;
  const int square =
      is_across ? (line.crossing_at * 32) + position : (position * 32) + line.crossing_at;
  return scrambled((square * 256U) + std::bit_cast<std::uint8_t>(tile));
}

}  // namespace

HookBoard::HookBoard(const Rules& rules, const Lexicon& lexicon, Use use)
    : rules_(rules),
      lexicon_(lexicon),
      lines_(rules.layout.rows() + rules.layout.columns()),
      known_hooks_(use == Use::kBrief ? 1 << 10 : 1 << 14) {}

void HookBoard::show(const Board& board, LetterSet letters) {
  const LetterSet wanted = letters & rules_.alphabet().letters();
  if (key_ != 0 && wanted == letters_ && grow_into(board)) return;
  letters_ = wanted;
  clear_lines();
  for (int row = 0; row < rules_.layout.rows(); ++row) {
    for (int column = 0; column < rules_.layout.columns(); ++column) {
      if (const Tile tile = board.row(row)[column]; !tile.empty()) set_tile(row, column, tile);
    }
  }
  for (const HookLine& line : lines_) {
    const std::uint32_t beside = (line.summary.occupied << 1) | (line.summary.occupied >> 1);
    for (const int position : SetBits(beside & line.anchors())) refresh_hook(line, position);
  }
  trail_.clear();
}

void HookBoard::clear_lines() {
  key_ = 0;
  const int rows = rules_.layout.rows();
  for (int number = 0; HookLine & line : lines_) {
    const bool across = number < rows;
    line.summary = {.key = scrambled(letters_.bits() + number + 1)};
    line.origin = {.direction = across ? Direction::kAcross : Direction::kDown,
                   .square = across ? Square(number, 0) : Square(0, number - rows)};
    line.length = across ? rules_.layout.columns() : rows;
    line.first_crossing = across ? rows : 0;
    line.crossing_at = across ? number : number - rows;
    for (int position = 0; position < line.length; ++position) {
      const Premium premium = rules_.layout[line.origin + position];
      line.spots[position] = {.allowed = premium.blocked ? LetterSet() : letters_,
                              .premium = premium};
    }
    ++number;
  }
}

// False if the board lacks a tile that is here, and then the lines must be made afresh.
bool HookBoard::grow_into(const Board& board) {
  const int rows = rules_.layout.rows();
  std::array<std::uint32_t, kMaxBoardSize> fresh{};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < rules_.layout.columns(); ++column) {
      const bool differs = board.row(row)[column] != lines_[row].spots[column].tile;
      fresh[row] |= differs ? 1U << column : 0;
    }
    if ((fresh[row] & lines_[row].summary.occupied) != 0) return false;
    for (const int column : SetBits(fresh[row])) set_tile(row, column, board.row(row)[column]);
  }
  for (int row = 0; row < rows; ++row) {
    for (const int column : SetBits(fresh[row])) {
      if (!has_bit(fresh[row] << 1, column)) refresh_ends(row, column);
      if (row == 0 || !has_bit(fresh[row - 1], column)) refresh_ends(rows + column, row);
    }
  }
  trail_.clear();
  return true;
}

std::size_t HookBoard::place(int line, std::uint32_t fresh, const Tile* tiles) {
  const std::size_t mark = trail_.size();
  for (const int position : SetBits(fresh)) set_tile(line, position, *tiles++);
  refresh_ends(line, std::countr_zero(fresh));
  for (const int position : SetBits(fresh))
    refresh_ends(lines_[line].first_crossing + position, lines_[line].crossing_at);
  return mark;
}

std::size_t HookBoard::place(const Play& play) {
  TileRun tiles;
  for (const int i : play.fresh_positions()) tiles.push_back(play.word.tiles[i]);
  const auto [direction, square] = play.word.at;
  if (direction == Direction::kAcross)
    return place(square.row, play.fresh << square.column, tiles.begin());
  return place(rules_.layout.rows() + square.column, play.fresh << square.row, tiles.begin());
}

void HookBoard::undo(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) {
    const Change& change = trail_.back();
    lines_[change.line].summary = change.summary;
    lines_[change.line].spots[change.position] = change.spot;
    key_ = change.board_key;
  }
}

void HookBoard::write(int line, int position, const Spot& spot) {
  HookLine::Summary& summary = lines_[line].summary;
  Spot& old = lines_[line].spots[position];
  trail_.push_back({.summary = summary,
                    .spot = old,
                    .board_key = key_,
                    .line = static_cast<std::uint8_t>(line),
                    .position = static_cast<std::uint8_t>(position)});
  summary.key ^= spot_key(line, position, old) ^ spot_key(line, position, spot);
  const std::uint32_t bit = 1U << position;
  summary.occupied |= spot.tile.empty() ? 0 : bit;
  summary.crossed = (summary.crossed & ~bit) | (spot.crossed ? bit : 0);
  old = spot;
}

void HookBoard::set_tile(int line, int position, Tile tile) {
  const Spot spot{.points = static_cast<std::int16_t>(rules_.tiles.points(tile)), .tile = tile};
  const int crossing = lines_[line].first_crossing + position;
  write(line, position, spot);
  write(crossing, lines_[line].crossing_at, spot);
  key_ ^= tile_key(lines_[line], position, tile);
}

std::uint64_t HookBoard::key_after(int line, std::uint32_t fresh, const Tile* tiles) const {
  std::uint64_t key = key_;
  for (const int position : SetBits(fresh)) key ^= tile_key(lines_[line], position, *tiles++);
  return key;
}

// The squares just beyond the run of tiles through `position`.
void HookBoard::refresh_ends(int line, int position) {
  const HookLine& along = lines_[line];
  const int first = run_start(along.summary.occupied, position);
  const int end = position + std::countr_one(along.summary.occupied >> position);
  if (first > 0) refresh_hook(along, first - 1);
  if (end < along.length) refresh_hook(along, end);
}

// What the tiles along `line` allow on an empty square, to a word that crosses it there.
void HookBoard::refresh_hook(const HookLine& line, int position) {
  const int first = run_start(line.summary.occupied, position);
  const int end = position + 1 + std::countr_one(line.summary.occupied >> (position + 1));
  std::uint64_t run = 1;
  int points = 0;
  for (int i = first; i < end; ++i) {
    run = (run + index(line.spots[i].tile.letter()) + 1) * 0x9E3779B97F4A7C15;
    run ^= run >> 32;
    points += i == position ? 0 : line.spots[i].points;
  }
  KnownHooks& known = known_hooks_[run & (known_hooks_.size() - 1)];
  if (known.run != run)
    known = {.run = run, .letters = letters_between(line, first, position, end)};

  const Premium premium = line.spots[position].premium;
  const LetterSet allowed = premium.blocked ? LetterSet() : known.letters & letters_;
  write(line.first_crossing + position, line.crossing_at,
        {.allowed = allowed,
         .points = static_cast<std::int16_t>(allowed.empty() ? 0 : points),
         .crossed = true,
         .premium = premium});
}

LetterSet HookBoard::letters_between(const HookLine& line, int first, int gap, int end) const {
  std::array<Letter, kMaxBoardSize> letters{};
  for (int i = first; i < end; ++i) letters[i] = line.spots[i].tile.letter();
  LetterSet fitting;
  run_with(Instructions::kBest, [&] {
    fitting = letters_for_gap(lexicon_, WordView(letters).subspan(first, end - first), gap - first);
  });
  return fitting;
}

}  // namespace wordhall
