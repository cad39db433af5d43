#pragma once

#include <functional>
#include <ostream>
#include <vector>

#include <rapidcheck.h>

#include "engine/movegen/generator.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {

struct Setting {
  std::string name;
  Rules rules;
  Lexicon lexicon;
  std::vector<Word> words;
};

// Between them: every alphabet's quirks, odd boards, four blanks and words as long as a line.
const std::vector<Setting>& settings();

// A game as a list of numbers, so that rapidcheck can shrink it.
struct Script {
  int setting = 0;
  int players = 1;
  int seed = 0;
  std::vector<std::uint16_t> steps;  // Each picks a kind of action, and one of that kind.
};

std::ostream& operator<<(std::ostream& out, const Script& script);
rc::Gen<Script> scripts();

struct Attempt {
  const Setting& setting;
  const GameState& before;
  Seat seat;
  const crossword::Action& action;
  bool accepted;
  const GameState& after;
  const std::vector<crossword::Event>& log;
};

// Plays the script, which mixes legal moves with illegal ones, and returns the events. Each action
// goes to rapidcheck's log, so a failure shows the moves.
std::vector<crossword::Event> play_script(const Script& script,
                                          const std::function<void(const Attempt&)>& observe = {});

// The tiles whose bits are set in `choice`.
Rack some_of(const Rack& rack, int choice);

// Letters come as often as their tiles do.
Word random_word(Random& random, const TileSet& tiles, int length);

}  // namespace wordhall::test
