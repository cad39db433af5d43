#pragma once

#include "protocol/games/boggle/view.hpp"

namespace wordhall::protocol {

struct WordOfRound {
  boggle::FoundWord found;
  std::vector<Seat> finders;  // It scores if there is just one.
};

// After a game of Boggle: each word that was found and, given a dictionary, each that was missed.
std::vector<WordOfRound> words_of_round(const BoggleView& game,
                                        const std::optional<Lexicon>& lexicon);

}  // namespace wordhall::protocol
