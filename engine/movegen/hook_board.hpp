#pragma once

#include <span>
#include <vector>

#include "engine/crossword/board.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// The first position of the run of tiles that ends just before `position`.
inline int run_start(std::uint32_t occupied, int position) {
  return 32 - std::countl_zero(~occupied & ((1U << position) - 1));
}

// A square as a word along one line meets it.
struct Spot {
  LetterSet allowed;        // None if it is taken or blocked.
  std::int16_t points = 0;  // Of the crossing tiles, or of its own.
  Tile tile;
  bool crossed = false;
  Premium premium;
};

// A row or a column. Masks have a bit for each position along it.
struct HookLine {
  struct Summary {
    std::uint64_t key = 0;  // Equal keys mean equal plays from any rack.
    std::uint32_t occupied = 0;
    std::uint32_t crossed = 0;
  };

  Summary summary;
  Coordinate origin;
  int length = 0;
  int first_crossing = 0;  // The line that crosses at position p is first_crossing + p,
  int crossing_at = 0;     // and meets this one at this position.
  std::array<Spot, kMaxBoardSize + 1> spots{};

  // The empty squares that touch a tile.
  [[nodiscard]] std::uint32_t anchors() const {
    const std::uint32_t beside = (summary.occupied << 1) | (summary.occupied >> 1);
    return (summary.crossed | beside) & ~summary.occupied & ((1U << length) - 1);
  }
};

// The board as lines that know their hooks and nothing more. Unlike a LineBoard, it takes a play
// and gives it back in under a microsecond, which suits a tree search.
class HookBoard {
 public:
  static constexpr int kMaxLines = 2 * kMaxBoardSize;

  // A long search repays a large table of the hooks that it has met. One move's worth does not.
  enum class Use : bool { kBrief, kLongSearch };

  HookBoard(const Rules& rules, const Lexicon& lexicon, Use use = Use::kLongSearch);

  // Hooks are kept only for `letters`, so that more lines look alike.
  void show(const Board& board, LetterSet letters);

  // Lays the tiles on the `fresh` squares of a line. `undo` takes what this returns.
  std::size_t place(int line, std::uint32_t fresh, const Tile* tiles);
  std::size_t place(const Play& play);
  [[nodiscard]] std::size_t mark() const { return trail_.size(); }
  void undo(std::size_t mark);

  // The rows, then the columns.
  [[nodiscard]] std::span<const HookLine> lines() const { return lines_; }
  [[nodiscard]] std::uint64_t key() const { return key_; }
  // What the key would be after `place`, for much less than that costs.
  [[nodiscard]] std::uint64_t key_after(int line, std::uint32_t fresh, const Tile* tiles) const;

 private:
  struct Change {
    HookLine::Summary summary;
    Spot spot;
    std::uint64_t board_key = 0;
    std::uint8_t line = 0;
    std::uint8_t position = 0;
  };
  struct KnownHooks {
    std::uint64_t run = 0;
    LetterSet letters;
  };

  void clear_lines();
  bool grow_into(const Board& board);
  void write(int line, int position, const Spot& spot);
  void set_tile(int line, int position, Tile tile);
  void refresh_ends(int line, int position);
  void refresh_hook(const HookLine& line, int position);
  [[nodiscard]] LetterSet letters_between(const HookLine& line, int first, int gap, int end) const;

  const Rules& rules_;
  const Lexicon& lexicon_;
  LetterSet letters_;
  std::vector<HookLine> lines_;
  std::uint64_t key_ = 0;
  std::vector<Change> trail_;
  std::vector<KnownHooks> known_hooks_;
};

}  // namespace wordhall
