#pragma once

#include <string>
#include <vector>

#include "engine/competition/ratings.hpp"

namespace wordhall::club {

inline constexpr int kMaxRounds = 100;

enum class Method : std::uint8_t { kSwiss, kRoundRobin, kKingOfTheHill, kRandom };
inline constexpr Choices<Method, 4> kMethods{
    {"swiss", "round-robin", "king-of-the-hill", "random"}};

// Also takes "koth", "rr", and a name with spaces or without its hyphens.
Result<Method> method_named(std::string_view name);

// A list goes by round, and its last entry holds for the rest.
struct Settings {
  std::string title;
  std::string date;  // YYYY-MM-DD.
  int rounds = 0;    // Zero for as many as are paired.
  std::vector<Method> pairing = {Method::kSwiss};
  int repeats = 0;  // That a Swiss need not avoid.
  int gibson = 0;   // Places.
  std::vector<int> spread_cap = {0};
  int bye_spread = 50;
  int forfeit_spread = 50;
  int missed_spread = 0;
  competition::Formula ratings = competition::Formula::kGlicko;
  bool handicaps = false;
  int round_minutes = 50;
  bool online = false;
  int no_show_minutes = 10;
  std::string bye_bot;  // A level.

  [[nodiscard]] Method method_in(int round) const;
  [[nodiscard]] int cap_in(int round) const;

  // Every key, with its value as a person would type it.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> listed() const;
  Result<> set(std::string_view key, std::string_view value);
};

}  // namespace wordhall::club
