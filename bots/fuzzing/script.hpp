#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/crossword/rules.hpp"

namespace wordhall::fuzzing {

// What to try next. It means something in every position, so a script can lose any of its steps.
enum class Intent : std::uint8_t {
  kBest,  // What a sensible player would do.
  kLegal,
  kWild,  // It may or may not be legal.
  kIllegal,
  kNonsense,
  kOutOfTurn,
  kExchange,
  kPass,
  kVote,
  kTimeout,
  kResign,
  kLoseOnTime,
  kLeave,
  kStop,
  kInspect,  // No action: run the checks that cost too much to follow every one.
};

struct Step {
  Intent intent = Intent::kBest;
  std::uint16_t choice = 0;  // Picks one action of that intent.
  bool operator==(const Step&) const = default;
};

// A game as plain numbers, so that it can be shrunk and written on a command line.
struct Script {
  int players = 1;
  int seed = 0;  // Of the shuffle or the dice.
  std::vector<Step> steps;
  bool operator==(const Script&) const = default;
};

// Legal and illegal actions, in a mix of its own.
Script random_script(const Rules& rules, std::uint64_t seed, std::uint64_t number);
// A deal with no steps, for two players or as near to two as the rules allow.
Script sensible_script(const Rules& rules, std::uint64_t seed, std::uint64_t number);
int sensible_players(const Rules& rules);

// PLAYERS:SEED:STEPS, where a step is a letter and its choice, as in 2:7041:bx513t9.
std::string to_string(const Script& script);
Result<Script> parse_script(std::string_view text, const Rules& rules);

}  // namespace wordhall::fuzzing
