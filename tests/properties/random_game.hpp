#pragma once

#include <functional>
#include <ostream>
#include <vector>

#include <rapidcheck.h>

#include "bots/fuzzing/checked_game.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {

using Setting = fuzzing::Subject;

// The rules with a dictionary of that many made-up words.
Setting make_setting(const Rules& rules, int word_count);

// Crossword games. Between them: every alphabet's quirks, odd boards, five blanks and words as long
// as a line.
const std::vector<Setting>& settings();

// One of the library's scripts, and the place in `settings` of what it is for.
struct Script : fuzzing::Script {
  int setting = 0;
};

std::ostream& operator<<(std::ostream& out, const Script& script);
// They come from the generator of `wordhall fuzz`, and shrink as its games do.
rc::Gen<Script> scripts_for(const Rules& rules, int setting = 0);
rc::Gen<Script> scripts();

// Plays the script, which mixes legal moves with illegal ones, and returns the state at the start
// and after each action that was accepted.
std::vector<GameState> play_script(const Script& script);

// Letters come as often as their tiles do.
Word random_word(Random& random, const TileSet& tiles, int length);

}  // namespace wordhall::test
