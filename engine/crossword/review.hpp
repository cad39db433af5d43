#pragma once

#include <vector>

#include "engine/crossword/game.hpp"

// The word checks in which players have a say. Each is a chain of yes-or-no questions.
namespace wordhall {

// The event that follows a well-placed play: it stands, is refused, or awaits a first question.
Result<Event, Refusal> submit_play(const Rules& rules, const Lexicon& lexicon,
                                   const GameState& state, const Play& play);

// What follows from the answer to the open question.
std::vector<Event> answer_review(const Rules& rules, const Lexicon& lexicon, const GameState& state,
                                 const Review& review, const Verdict& verdict);

}  // namespace wordhall
