#pragma once

// One rule book for the crossword game and for letters, which `rules.game` chooses between.

namespace wordhall {

using Action = std::variant<Move, LetterMove, Resign, Timeout, Verdict, Stop>;

std::vector<Event> start_game(const Rules& rules, int players, const Secret& shuffle);

[[nodiscard]] Result<std::vector<Event>, Refusal> decide(const Rules& rules, const Lexicon& lexicon,
                                                         const GameState& state, Seat seat,
                                                         const Action& action,
                                                         const TimePenalties& penalties = {});

void evolve(const Rules& rules, GameState& state, const Event& event);
GameState replay(const Rules& rules, std::span<const Event> events);

}  // namespace wordhall
