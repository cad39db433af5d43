#include "engine/letters/claims.hpp"

#include "engine/crossword/placement.hpp"
#include "engine/crossword/scoring.hpp"

namespace wordhall::letters {

Word run_with(const Board& board, Square square, Letter letter, Direction direction) {
  return ScoredWord{.word = run_through(board, square, Tile(letter), direction)}.letters();
}

Result<std::vector<Word>, Refusal> claims_of(const BoardLayout& layout, const Board& board,
                                             const LetterMove& move) {
  if (!layout.contains(move.at)) return refuse(refusal::OffBoard{});
  if (layout[move.at].blocked) return refuse(refusal::Blocked{move.at});
  if (const Tile there = board[move.at]; !there.empty())
    return refuse(refusal::Occupied{.at = move.at, .there = there, .wanted = Tile(move.letter)});

  std::vector<Word> claims;
  for (const auto& [direction, claim] :
       {std::pair(Direction::kAcross, Claim::kAcross), std::pair(Direction::kDown, Claim::kDown)}) {
    if (move.claim != claim && move.claim != Claim::kAll) continue;
    Word run = run_with(board, move.at, move.letter, direction);
    if (run.size() >= kMinWordLength) {
      claims.push_back(std::move(run));
    } else if (move.claim == claim) {
      return refuse(refusal::SingleLetter{});
    }
  }
  return claims;
}

event::Judged judge(Seat claimant, const Word& claim, bool accepted) {
  return {.seat = claimant, .word = claim, .points = accepted ? static_cast<int>(claim.size()) : 0};
}

bool is_full(const BoardLayout& layout, const Board& board) {
  for (int row = 0; row < layout.rows(); ++row) {
    for (int column = 0; column < layout.columns(); ++column) {
      if (board[{row, column}].empty() && !layout[{row, column}].blocked) return false;
    }
  }
  return true;
}

}  // namespace wordhall::letters
