#pragma once

#include <span>

// Glicko-2, from Mark Glickman's "Example of the Glicko-2 system".
namespace wordhall {

struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
  int games = 0;
};

struct Encounter {
  Rating opponent;
  double result = 0;  // 1 for a win, 0.5 for a draw.
};

// The rating after one period, which counts as one game. There must be an encounter.
Rating rated_after(const Rating& before, std::span<const Encounter> encounters);

}  // namespace wordhall
