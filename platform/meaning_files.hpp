#pragma once

#include "engine/study/meanings.hpp"
#include "platform/files.hpp"

namespace wordhall {

// From the system's package. Nothing if that is not installed.
std::optional<WordNet> system_wordnet();

// Those of the list `definitions` if it is named, or else of the one that --dict names. English
// words also get ours and WordNet's.
Result<Meanings> load_meanings(const Lexicon& lexicon, const std::string& dictionary,
                               const std::string& definitions);

}  // namespace wordhall
