#pragma once

#include <rapidcheck/Seq.h>

#include "bots/fuzzing/checked_game.hpp"

namespace wordhall::fuzzing {

// The script with fewer players or fewer steps, the boldest cuts first.
rc::Seq<Script> simpler_scripts(const Script& script, int fewest_players);

// The shortest script that rapidcheck finds to break the same property as `failed` did. Its effort
// is limited by a count and not a clock, so the result is always the same unless it is stopped.
Script shrink(const Subject& subject, const PlayedGame& failed, Property property,
              const std::function<bool()>& should_stop);

}  // namespace wordhall::fuzzing
