#pragma once

#include "engine/boggle/game.hpp"
#include "protocol/games/boggle/events.hpp"
#include "protocol/games/common/game.hpp"

namespace wordhall::protocol {

std::shared_ptr<const boggle::Rules> boggle_rules_of(const Rules& preset);
GameStatus status_of(const boggle::PublicRound& round);

// `players` are as the event left them.
BoggleEvent write_event(const boggle::Event& event, const GameSetup& setup,
                        const Scoreboard& players, const Alphabet& faces);
Result<boggle::Event> read_event(const BoggleEvent& event, const Alphabet& faces);

}  // namespace wordhall::protocol
