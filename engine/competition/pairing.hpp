#pragma once

#include <array>
#include <map>
#include <optional>

#include "engine/base/random.hpp"
#include "engine/competition/standings.hpp"

// Who meets whom in one round, for people and bots alike (docs/club.md).
namespace wordhall::competition {

inline constexpr int kMaxContenders = 2000;

struct Contender {
  int id = 0;
  Merit merit;
  int byes = 0;
  int firsts = 0;
  int seconds = 0;
  std::map<int, int> meetings;  // How many, by the opponent's id.

  [[nodiscard]] int times_met(const Contender& other) const;
};

// Best first.
using Field = std::vector<Contender>;
// Two ids.
using Game = std::array<int, 2>;

struct Round {
  std::vector<Game> games;
  std::optional<int> bye;
};

// By merit. Those who are level keep their order.
Field ranked(const Field& field);

// The bye goes to one of those with the fewest. Of all such pairings this has, in order of
// importance: the fewest repeats beyond `free_repeats`, the lowest bye, the least sum of
// differences in wins, the least sum of their squares, and the fewest games between two who are due
// the same start. What is left to choose sets the top half of each group against the bottom half.
Round pair_swiss(const Field& field, int free_repeats = 0);
// First against second, third against fourth, and so on.
Round pair_king_of_the_hill(Field field);
// Without a repeat that can be avoided.
Round pair_at_random(Field field, Random& random);
// Round `number`, from 0, of the fixed schedule for `roster`, some of whom may not be in the field.
Round pair_round_robin(const Field& field, std::span<const int> roster, int number);

struct Gibson {
  int places = 0;  // That are to be decided.
  int rounds_left = 0;
  int spread_cap = 0;  // Zero for none.
};

// Pairs the leaders who cannot be caught, and takes all whom it pairs out of the field.
Round pair_uncatchable(Field& field, const Gibson& gibson);

// Puts first whoever has had fewer firsts, or else more seconds. A tie leaves the order as it is.
Game with_starter(const Contender& a, const Contender& b);

}  // namespace wordhall::competition
