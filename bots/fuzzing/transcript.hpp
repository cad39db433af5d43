#pragma once

#include <string>
#include <vector>

#include "bots/fuzzing/checked_game.hpp"

namespace wordhall::fuzzing {

// An action as a person would want to read it.
struct Entry {
  Seat seat{};
  Kind kind = Kind::kPass;
  std::string tiles;    // The rack before it, or in Boggle the grid.
  std::string detail;   // The move, the vote or the reason.
  std::string refusal;  // Its code, if it was refused.
};

struct Transcript {
  PlayedGame game;
  std::vector<Entry> entries;
};

// Plays the script's steps and no others, with every check.
Transcript transcribe(const Subject& subject, const Script& script);

}  // namespace wordhall::fuzzing
