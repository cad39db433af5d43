#pragma once

#include "engine/study/cards.hpp"
#include "platform/files.hpp"

namespace wordhall::protocol {

struct ImportedCards {
  std::vector<Card> cards;
  std::vector<std::string> skipped;  // Questions that the dictionary has no answer to.
};

// The questions of Zyzzyva's SQLite file that are in a box. Each stays due when it was.
Result<ImportedCards> read_zyzzyva_cardbox(const Path& path, CardKind kind, const Lexicon& lexicon);

}  // namespace wordhall::protocol
