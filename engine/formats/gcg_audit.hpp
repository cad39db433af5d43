#pragma once

#include <string>
#include <vector>

#include "engine/crossword/board.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/formats/gcg.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall::gcg {

struct AuditedTurn {
  int score = 0;
  int total = 0;
  bool miscounted = false;
  int recorded_total = 0;  // What the players believed, miscounts and all.
};

struct Audit {
  std::vector<AuditedTurn> turns;  // One for each of the record's.
  std::vector<int> totals;         // One for each of its players, as the scores stood at the table.
  std::vector<std::string> warnings;
  Board board;
  Spelling spelling = Spelling::kExact;  // Loose if the record leaves out the brackets of [CH].
};

// Plays a record through, scoring each play afresh. What happened at the table stands: miscounts,
// false racks and unknown words are only warned of. Without a lexicon, words are not checked.
Result<Audit> audit(const Record& record, const Rules& rules, const Lexicon* lexicon);

}  // namespace wordhall::gcg
