#pragma once

#include "bots/training/least_squares.hpp"
#include "bots/training/rack_table.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "engine/movegen/leaves.hpp"

namespace wordhall::training {

// Describes a full rack for a model of its best move's equity: its tiles and repeats, pairs, vowel
// balance, the bingos that it spells, and the best that it could keep.
class RackFeatures {
 public:
  using Terms = InlineVector<Term, 64>;

  RackFeatures(const Rules& rules, const Lexicon& lexicon);

  void assume(const Leaves& leaves);
  [[nodiscard]] int count() const { return first_keeper_ + kKeeperTerms; }
  [[nodiscard]] Terms of(const Rack& rack) const;

 private:
  static constexpr int kMostCopies = 4;
  static constexpr int kReachSteps = 8;
  static constexpr int kKeeperTerms = 8;

  // The best value among a leave's parts: of any size, of up to four tiles, and of up to two.
  using Keepers = std::array<float, 3>;

  void mark_bingo(const Rack& rack, FoldedLetters through, int blanks_left);
  void add_bingo_terms(const Rack& rack, Terms& terms) const;
  [[nodiscard]] Keepers keepers_within(const Rack& rack) const;

  const Rules& rules_;
  int faces_;
  int first_pair_;
  int first_balance_;
  int first_bingo_;
  int first_keeper_;
  // The board letters through which a rack makes a bingo. Bit 0 is for one that needs none.
  RackTable<FoldedLetters> bingos_;
  RackTable<Keepers> keepers_;
};

}  // namespace wordhall::training
