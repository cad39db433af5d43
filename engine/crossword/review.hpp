#pragma once

#include <vector>

#include "engine/crossword/game.hpp"

// The word checks in which players have a say. Each is a chain of yes-or-no questions.
namespace wordhall::crossword {

// The event that follows a well-placed play: it stands, is refused, or awaits a first question.
Result<Event, Refusal> submit_play(const Rules& rules, const Lexicon& lexicon,
                                   const GameState& state, const Play& play);

// In a rated game a lone opponent is not trusted to strike out a word.
bool dictionary_judges(const Rules& rules, const PublicState& table);

// What follows from the answer to the open question.
std::vector<Event> answer_review(const Rules& rules, const Lexicon& lexicon, const GameState& state,
                                 const Review& review, const Verdict& verdict);

}  // namespace wordhall::crossword
