#pragma once

#include "engine/crossword/view.hpp"
#include "engine/movegen/candidate.hpp"
#include "engine/study/word_finder.hpp"
#include "protocol/messages/study.hpp"

// From the engine's values to the parts of messages, for hosts and commands alike.
namespace wordhall::protocol {

reply::HintedMove hinted(const Candidate& candidate, const View& view, const Alphabet& alphabet);

reply::DefinedWord defined(WordView word, const Lexicon& lexicon, const Meanings& meanings);
reply::DetailedWord detailed(WordView word, WordFinder& finder, const Meanings& meanings);
reply::CardQuestion question_on(const Card& card, WordFinder& finder, const Meanings& meanings);

}  // namespace wordhall::protocol
