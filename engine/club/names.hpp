#pragma once

#include <span>

#include "engine/club/event.hpp"

namespace wordhall::club {

// Trimmed, with single spaces.
Result<std::string> check_name(std::string_view typed);

// The id of the one player whom it names, in any case and with or without accents. A whole name
// counts before whole words of one, and those before any other part.
Result<int> find_player(const Event& event, std::string_view typed);
Result<std::string> find_division(const Event& event, std::string_view typed);

// A member who was "Núñez, José" is the one who is now listed as "Jose Nunez".
void respell_members(Season& season, std::span<const std::string> names);

// The nickname that they have taken in the hall, or else the one that their name would make.
std::string nick_of(const Player& player);
std::optional<int> player_nicknamed(const Event& event, std::string_view nick);

}  // namespace wordhall::club
