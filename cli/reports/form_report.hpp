#pragma once

#include "bots/analysis/player_form.hpp"

namespace wordhall::cli {

// A line for each player.
std::string forms_as_json(std::span<const PlayerForm> forms);
// With only one player, each game is listed too.
std::string forms_as_text(std::span<const PlayerForm> forms);

}  // namespace wordhall::cli
