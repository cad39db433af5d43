#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/base/random.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/crossword/view.hpp"

namespace wordhall::protocol {

// A move in the making: the rack as its owner has arranged it, the tiles laid, and the cursor.
class Draft {
 public:
  struct Slot {
    Letter face{};
    std::optional<Square> at;  // If it is laid.
    Tile tile;
    int order = 0;  // Of laying.
  };

  // Keeps the order of the tiles that are still held, and lifts any whose square has been taken.
  void follow(std::shared_ptr<const Rules> rules, const View& view);

  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  [[nodiscard]] Coordinate cursor() const { return cursor_; }
  [[nodiscard]] std::optional<int> slot_at(Square square) const;
  [[nodiscard]] bool empty() const;

  void move_cursor(int rows, int columns);
  // On the cursor's own square, this turns it.
  void point_at(Square square);
  void turn_cursor() { cursor_.direction = crosswise(cursor_.direction); }

  // Lays the tile for that character, or else a blank. A letter that is on the board at the cursor
  // may be typed or left out.
  Result<> type(char32_t character);
  // At the first free square from the cursor. A blank needs its `letter`.
  Result<> lay(int slot, Letter letter);
  void lift(int slot);
  void lift_last();
  void lift_all();

  void move_slot(int from, int to);
  // The tiles named go first, in that order.
  Result<> arrange(std::string_view tiles);
  void shuffle(Random random) { random.shuffle(slots_); }

  [[nodiscard]] Result<Placement> placement() const;
  // What the tiles would score. It looks no word up.
  [[nodiscard]] Result<PlayScore> preview() const;

 private:
  [[nodiscard]] std::optional<int> free_slot(Letter face) const;
  [[nodiscard]] std::optional<int> last_laid() const;
  bool extend_last(char32_t character);

  std::shared_ptr<const Rules> rules_;
  Board board_;
  std::vector<Slot> slots_;
  Coordinate cursor_;
  int tiles_laid_ = 0;
  std::u32string
      spelling_;  // What has been typed of the last tile, which may have several letters.
};

// The letters that are written with these first characters, the shortest first.
std::vector<Letter> letters_beginning(const Alphabet& alphabet, std::u32string_view typed);

}  // namespace wordhall::protocol
