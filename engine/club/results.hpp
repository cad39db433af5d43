#pragma once

#include "engine/club/roster.hpp"

namespace wordhall::club {

struct GameResult {
  std::array<int, 2> players{};  // Ids.
  std::array<int, 2> scores{};
  // Otherwise their first game with no result, or else their game of the latest round.
  std::optional<int> round;
  bool is_sure = false;  // Otherwise an unlikely score fails, with the code "unlikely-score".
};

// In place of any other result of that game.
Said enter_result(Event& event, const GameResult& result);
// The first player's word. It is entered once the opponent gives the same.
Said report_result(Event& event, const GameResult& result);

// These are about the player's first round with no result, or else their latest.
Said clear_result(Event& event, int id, std::optional<int> round);
// If the opponent has forfeited too, both lose.
Said forfeit(Event& event, int id, std::optional<int> round);
// For a round with no game. It is won or lost by its sign, unless `outcome` is given.
Said score_bye(Event& event, int id, std::optional<int> round, int spread,
               std::optional<Outcome> outcome = {});

// Zero if they are paired in none.
int round_at_hand(const Event& event, int id);

}  // namespace wordhall::club
