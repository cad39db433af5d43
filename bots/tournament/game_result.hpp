#pragma once

#include <array>

#include "bots/tournament/plan.hpp"

namespace wordhall::tournament {

// Games 2k and 2k + 1 are pair k: the same tiles, with the seats swapped.
struct Pairing {
  std::int64_t game = 0;
  std::array<int, 2> players{};  // Positions in the plan, by seat.

  bool operator==(const Pairing&) const = default;
};

struct GameResult {
  struct Forfeit {
    int seat = 0;
    Error why;  // Its code is "crash", "disconnect", "hang", "flood" or "refused".
  };

  Pairing pairing;
  std::array<int, 2> scores{};
  std::array<int, 2> bingos{};
  std::array<int, 2> milliseconds{};
  std::optional<int> winner;  // A seat. Nobody's in a draw.
  std::string reason;
  std::optional<Forfeit> forfeit;

  // The game is numbered from 1, and players are named.
  [[nodiscard]] Json to_json(const Plan& plan) const;
  static Result<GameResult> from_json(const Json& json, const Plan& plan);
};

}  // namespace wordhall::tournament
