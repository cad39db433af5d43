#pragma once

#include "engine/crossword/game.hpp"
#include "protocol/games/common/game.hpp"
#include "protocol/games/crossword/events.hpp"

namespace wordhall::protocol {

Scoreboard scoreboard_of(const PublicState& table);
GameStatus status_of(const Rules& rules, const PublicState& table);

// `state` is as the event left it.
CrosswordEvent write_event(const crossword::Event& event, const GameSetup& setup,
                           const GameState& state);

// Checks that the event can follow `view`.
Result<crossword::Event> read_event(const CrosswordEvent& event, const Rules& rules,
                                    const View& view);

}  // namespace wordhall::protocol
