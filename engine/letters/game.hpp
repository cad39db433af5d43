#pragma once

#include <variant>
#include <vector>

#include "engine/game/scoreboard.hpp"
#include "engine/letters/claims.hpp"
#include "engine/lexicon/lexicon.hpp"

// The game of letters: put any one letter on any empty square, and claim the words that it makes.
// Nothing in it is hidden, so its state is everybody's view.

namespace wordhall {
struct Rules;
}

namespace wordhall::letters {

struct Rules {
  BoardLayout layout;
  bool players_vote = true;  // On each claim. Otherwise the dictionary decides.
  int passing_rounds = 1;    // Rounds without a letter that end the game; 0 for never.
  TableRules table;

  static Rules from_preset(const wordhall::Rules& preset);
};

struct State {
  Scoreboard players;
  Board board;
  std::vector<Word> claims;  // Of the player to move. The first is being voted on.
  int passes_in_a_row = 0;
  bool operator==(const State&) const = default;
};

struct PassTurn {
  PassCause cause = PassCause::kChoice;
};

using Action = std::variant<LetterMove, PassTurn, Resign, Verdict, Stop>;
using Event = std::variant<event::Started, event::Lettered, event::Judged, event::Passed,
                           event::Resigned, event::Penalised, event::Ended>;

// What the letter causes at once, whoever's turn it may be.
Result<std::vector<Event>, Refusal> put_letter(const Rules& rules, const Lexicon& lexicon,
                                               const State& state, const LetterMove& move);

[[nodiscard]] Result<std::vector<Event>, Refusal> decide(const Rules& rules, const Lexicon& lexicon,
                                                         const State& state, Seat seat,
                                                         const Action& action,
                                                         const TimePenalties& penalties = {});

// `state` is as the action left it.
std::optional<EndReason> reason_to_end(const Rules& rules, const State& state,
                                       const Action& action);

void evolve(const Rules& rules, State& state, const Event& event);

}  // namespace wordhall::letters
