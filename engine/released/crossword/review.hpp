#pragma once

namespace wordhall {

Result<Event, Refusal> submit_play(const Rules& rules, const Lexicon& lexicon,
                                   const GameState& state, const Play& play);

std::vector<Event> answer_review(const Rules& rules, const Lexicon& lexicon, const GameState& state,
                                 const Review& review, const Verdict& verdict);

}  // namespace wordhall
