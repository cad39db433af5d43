#pragma once

#include <bitset>

#include "engine/crossword/playout.hpp"
#include "engine/movegen/hook_board.hpp"

namespace wordhall::net {

// Which of a sample of racks have a bingo, and for which lanes. The words are looked up once, and
// then any board is judged by a few operations on bits.
class BingoOdds {
 public:
  static constexpr int kRacks = 128;
  using Racks = std::bitset<kRacks>;

  struct Lane {
    Racks racks;
    std::uint32_t squares = 0;
    int multiplier = 1;
  };
  using Lanes = InlineVector<Lane, 2 * kMaxBoardSize>;

  // Each rack has the kept tiles, and is filled from the unseen. The same arguments give the same
  // racks.
  BingoOdds(const Rules& rules, const Lexicon& lexicon, const Rack& kept, Pile unseen);

  // Those that spell a word by themselves.
  [[nodiscard]] const Racks& spelling() const { return spelling_; }
  // A rack with several words may be credited with a lane that none of them fits alone.
  void find_lanes(const HookLine& line, Lanes& lanes) const;

  static float chance(const Racks& racks) { return static_cast<float>(racks.count()) / kRacks; }

 private:
  // The racks that have a word with that letter in that place.
  using Places = std::array<std::array<Racks, kMaxLetters + 1>, kLargestRack + 1>;

  [[nodiscard]] Lane lane_over(const HookLine& line, std::uint32_t squares) const;
  void add_words(AnagramKey letters, int blanks, const Racks& racks);
  void add_anagrams(AnagramKey key, LetterSet through, const Racks& racks);

  const AnagramIndex& anagrams_;
  LetterSet alphabet_;
  int rack_size_;
  Racks spelling_;
  Racks sure_;  // With several blanks, they are taken to fit anywhere.
  Places alone_{};
  Places longer_{};   // Of words with one more letter, from the board.
  Places through_{};  // Likewise, where that is the letter from the board.
};

}  // namespace wordhall::net
