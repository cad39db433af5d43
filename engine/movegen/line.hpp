#pragma once

#include <array>
#include <span>

#include "engine/crossword/square.hpp"
#include "engine/lexicon/anagram_index.hpp"
#include "engine/movegen/equity.hpp"
#include "engine/movegen/lanes.hpp"
#include "engine/tiles/rack.hpp"

namespace wordhall {

// A square as a word along one line meets it.
struct Cell {
  // If empty, the letters that make a word (or none) with the crossing tiles; those that can adjoin
  // the runs on either side; and those that do both.
  LetterSet crossable;
  LetterSet adjoining;
  LetterSet allowed;
  std::uint64_t shapes = ~0ULL;  // At the start of a run, those of its Extensions; otherwise all.
  std::int16_t points = 0;  // If empty, the value of the crossing tiles; otherwise the tile's own.
  Tile tile;
  std::uint8_t letter_multiplier = 1;
  std::uint8_t word_multiplier = 1;
  std::uint8_t cross_multiplier = 0;  // The word multiplier if a word crosses here, else 0.
};

// Stands in a LetterSet for the board letters of a span that has none, or more than one.
inline constexpr Letter kThroughNothing{0};
inline constexpr Letter kThroughSeveral{kLetterSlots - 1};

// A stretch of a line that a play could fill exactly, with all that does not depend on the rack.
// A play there scores `fixed` plus, for each new tile, its points times its square's weight.
struct Span {
  Descending weights;           // No less than the true weights, once those are sorted.
  AnagramKey key = 0;           // Of the letters already there.
  Equity fixed;                 // Those letters, the crossing tiles, and any bingo bonus.
  std::uint32_t fresh = 0;      // The empty squares, by position in the line.
  FoldedLetters narrowest = 0;  // What is allowed on the one that allows least.
  std::uint8_t start = 0;
  std::uint8_t length = 0;
  std::uint8_t tiles = 0;
  Letter through = kThroughNothing;
};

// A row or a column. Masks have a bit for each position along it.
struct Line {
  // A span is fixed by where it starts and how many tiles it takes.
  static constexpr int kMaxSpans = kMaxBoardSize * kLargestRack;

  Coordinate origin;
  int length = 0;
  std::uint32_t occupied = 0;
  std::uint32_t crossed = 0;   // Empty, with a tile beside it in a neighbouring line.
  std::uint32_t narrowed = 0;  // Empty, and not open to every letter.
  std::uint32_t opening =
      0;  // The start square, while the board is empty.
          // Its letters, and all ones in their places, at six bits a square as in a PackedWord.
  __uint128_t letters = 0;
  __uint128_t letter_mask = 0;
  int span_count = 0;
  std::array<Cell, kMaxBoardSize> cells{};
  std::array<Span, kMaxSpans> span_storage{};

  [[nodiscard]] std::span<const Span> spans() const {
    return std::span(span_storage).first(span_count);
  }
  // Those two for a stretch that a PackedWord can hold.
  [[nodiscard]] std::pair<PackedWord, PackedWord> packed(int start, int squares) const {
    return {PackedWord::from_bits(static_cast<std::uint64_t>(letters >> (6 * start)), squares),
            PackedWord::from_bits(static_cast<std::uint64_t>(letter_mask >> (6 * start)), squares)};
  }
  void find_spans(int rack_size, int bingo_bonus);
};

}  // namespace wordhall
