#pragma once

#include "engine/crossword/view.hpp"
#include "engine/formats/gcg.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall::gcg {

// A play, exchange or pass of a record, with the position that it was made in.
struct Decision {
  std::size_t turn = 0;  // Among the record's.
  View view;             // With the rack as far as the record gives it.
  bool rack_is_known = false;
  std::optional<Move>
      move;  // Not for an exchange of unknown tiles. A placement is spelled in full.
  int exchanged = 0;
  int score = 0;
  std::vector<Word> unknown_words;
  bool withdrawn = false;
  bool forced = false;  // A pass that the player did not choose.
};

struct Replay {
  std::vector<Decision> decisions;
  std::vector<int> totals;
  std::vector<std::string> warnings;
};

// A rack is known only if it is as full as it must have been, holds the tiles played, and has none
// that are already on the board.
Result<Replay> decisions_of(const Record& record, const Rules& rules, const Lexicon& lexicon);

}  // namespace wordhall::gcg
