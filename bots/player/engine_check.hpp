#pragma once

#include <map>

#include "bots/player/external_engine.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

struct EngineFinding {
  Error fault;
  std::string position;  // The first that showed it.
  std::string answer;
  int times = 0;
};

struct EngineReport {
  int positions = 0;
  double slowest_seconds = 0;
  std::map<std::string, EngineFinding> findings;  // By the fault's code.
};

// Asks for the move at every turn of some games, and with awkward racks, and judges each answer.
// Where the engine is wrong, the game goes on with a right move.
EngineReport check_engine(ExternalEngine& engine, const Rules& rules, const Lexicon& lexicon,
                          int games, const std::function<void(double)>& progress);

}  // namespace wordhall
