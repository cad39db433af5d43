#pragma once

#include "protocol/host/hall/users.hpp"

namespace wordhall::protocol {

// Changes users' ratings, and keeps them in order for each kind of game.
class Ratings {
 public:
  explicit Ratings(Users& users);

  // Rates each pair of players as a game of its own, and returns the new ratings by nickname.
  ByName<RatingInfo> rate(GameKind game, const Outcome& outcome);
  [[nodiscard]] std::vector<LeaderListing> leaders(GameKind game, int count) const;

 private:
  // The rating's negative, so that the best come first, and the name's comparison key.
  using Ladder = std::set<std::pair<double, std::string>>;

  Users& users_;
  std::map<GameKind, Ladder> ladders_;
};

}  // namespace wordhall::protocol
