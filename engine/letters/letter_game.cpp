#include "engine/letters/letter_game.hpp"

#include "engine/crossword/placement.hpp"
#include "engine/crossword/scoring.hpp"

namespace wordhall::letters {

Word run_with(const Board& board, Square square, Letter letter, Direction direction) {
  return ScoredWord{.word = run_through(board, square, Tile(letter), direction)}.letters();
}

Result<std::vector<Event>, Refusal> place(const Rules& rules, const Lexicon& lexicon,
                                          const PublicState& table, const LetterMove& move) {
  if (!rules.layout.contains(move.at)) return refuse(refusal::OffBoard{});
  if (rules.layout[move.at].blocked) return refuse(refusal::Blocked{move.at});
  if (const Tile there = table.board[move.at]; !there.empty()) {
    return refuse(refusal::Occupied{.at = move.at, .there = there, .wanted = Tile(move.letter)});
  }
  event::Lettered placed{.seat = table.to_move, .at = move.at, .letter = move.letter};
  for (const auto& [direction, claim] :
       {std::pair(Direction::kAcross, Claim::kAcross), std::pair(Direction::kDown, Claim::kDown)}) {
    if (move.claim != claim && move.claim != Claim::kAll) continue;
    Word run = run_with(table.board, move.at, move.letter, direction);
    if (run.size() >= kMinWordLength) {
      placed.claims.push_back(std::move(run));
    } else if (move.claim == claim) {
      return refuse(refusal::SingleLetter{});
    }
  }

  std::vector<Event> events = {placed};
  if (!speller_decides(rules, table)) return events;
  for (const Word& claim : placed.claims) {
    if (!lexicon.contains(claim)) return refuse(refusal::UnknownWords{{claim}});
    events.emplace_back(judge(table.to_move, claim, true));
  }
  return events;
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
