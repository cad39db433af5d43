#pragma once

#include <vector>

#include "engine/crossword/board.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

struct ScoredWord {
  Placement word;
  int points = 0;

  [[nodiscard]] Word letters() const;
};

struct PlayScore {
  InlineVector<ScoredWord, kMaxBoardSize + 1> words;  // The main word, then each cross word.
  int bonus = 0;
  int total = 0;
};

// A premium counts only for the play that covers it.
inline Premium premium_at(const Rules& rules, const Board& board, Square square) {
  return board[square].empty() ? rules.layout[square] : Premium();
}

// `board` is as it was before the play.
PlayScore score_play(const Rules& rules, const Board& board, const Play& play);

// Each once, in the order formed.
std::vector<Word> unknown_words(const Lexicon& lexicon, const PlayScore& scored);

}  // namespace wordhall
