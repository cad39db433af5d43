#pragma once

#include "protocol/table/game.hpp"

namespace wordhall::protocol {

// Everyone searches one grid at once. A move is a word, and a pass says that the player has
// finished. The fixture must outlive the game.
std::unique_ptr<Game> make_boggle_game(const Fixture& fixture);

}  // namespace wordhall::protocol
