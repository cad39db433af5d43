#pragma once

#include "engine/crossword/clues.hpp"
#include "engine/crossword/position.hpp"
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
  Clues clues;
};

struct Replay {
  std::vector<Decision> decisions;
  std::vector<int> totals;  // Like every score here, as they stood at the table, miscounts and all.
  std::vector<std::string> warnings;
  Decision next;  // The one that would follow the record. It has no move.
  bool is_over = false;

  // By the number of its line among the turns, from 1. The one after the last is `next`.
  // A line that is no decision gives the decision that follows it.
  [[nodiscard]] Result<const Decision*> at_line(int line) const;
};

// All that it says about its rules.
Result<Variant> variant_of(const Record& record);

Result<> check_length(const Record& record);

// A rack is known only if it is as full as it must have been, holds the tiles played, and has none
// that are already on the board.
Result<Replay> decisions_of(const Record& record, const Rules& rules, const Lexicon& lexicon);
// Without a lexicon, no word is unknown.
Result<Replay> decisions_of(const Record& record, const Rules& rules, const Lexicon* lexicon);

// As CGP holds it. The second rack has the tiles that the opponent has shown.
Result<Position> position_of(const Decision& decision);
// With the last move, too.
Result<std::string> cgp_of(const Decision& decision, const Rules& rules, std::string_view lexicon);

}  // namespace wordhall::gcg
