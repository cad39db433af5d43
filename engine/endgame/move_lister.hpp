#pragma once

#include "engine/crossword/position.hpp"
#include "engine/endgame/play_memo.hpp"

namespace wordhall::endgame {

inline constexpr int kInfinite = 1'000'000'000;

// Whose move it is, and with what. The board is kept apart.
struct Turn {
  int side = 0;
  Held own = 0;
  Held other = 0;
  bool pass_ends_game = false;

  [[nodiscard]] Turn after(const LinePlay& play) const {
    return {.side = 1 - side, .own = other, .other = play.leave, .pass_ends_game = play.fresh == 0};
  }
};

// A move, and what can be said of its value without making it.
struct Option {
  LinePlay play;
  int guess = 0;
  int ceiling = kInfinite;
  std::uint32_t number = 0;  // The same whenever the position is.
  bool ends_game = false;    // Then the ceiling is its value.
};

// An endgame's board and racks, and the moves that they allow.
class MoveLister {
 public:
  MoveLister(const Rules& rules, const Lexicon& lexicon, std::size_t memo_bytes);

  Turn set_up(const Position& position);

  // Appends the moves whose ceiling is above `alpha`, a pass among them, and returns the highest
  // ceiling of the others. If going out reaches `beta`, that may be the only one listed.
  int list(const Turn& turn, int alpha, int beta, std::vector<Option>& options);

  std::size_t make(const LinePlay& play);
  void undo(std::size_t mark) { board_.undo(mark); }

  [[nodiscard]] std::uint64_t key(const Turn& turn) const;
  [[nodiscard]] std::uint64_t key_after(const Turn& turn, const LinePlay& play) const;
  // For the board as it stands.
  [[nodiscard]] Move move_of(const LinePlay& play) const;

 private:
  using Lists = InlineVector<PlayMemo::Entry, HookBoard::kMaxLines>;

  int gather(const Turn& turn, int alpha, int beta, std::vector<Option>& options);
  [[nodiscard]] std::uint64_t racks_key(const Turn& turn) const;
  Lists plays_of(int side, Held held);
  [[nodiscard]] const LinePlay* way_out(const Lists& lists, int least_score) const;
  [[nodiscard]] const Hand& hand(int side) const { return spellers_[side].hand(); }

  const Rules& rules_;
  int stake_;  // How far a point on a rack moves the spread when the other player goes out.
  HookBoard board_;
  std::array<LineSpeller, 2> spellers_;
  PlayMemo memo_;
};

}  // namespace wordhall::endgame
