#pragma once

#include <map>

#include "bots/tournament/game_result.hpp"
#include "bots/tournament/statistics.hpp"
#include "engine/competition/standings.hpp"

namespace wordhall::tournament {

// One player's results. A forfeited game counts as a win or a loss, and for nothing else.
struct Record {
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;
  std::int64_t forfeits = 0;
  int byes = 0;
  std::int64_t half_points = 0;  // A bye is worth all the games of its round.
  std::int64_t spread = 0;
  std::int64_t bingos = 0;
  std::int64_t milliseconds = 0;
  std::map<int, std::int64_t> games_by_score;

  [[nodiscard]] competition::Merit merit() const {
    return {.half_points = half_points, .spread = spread};
  }
  [[nodiscard]] std::int64_t games() const { return wins + losses + draws; }
  [[nodiscard]] std::int64_t games_played_out() const;
  [[nodiscard]] double mean_score() const;
};

// Sums of results, whose size does not grow with the games.
struct Standings {
  static constexpr std::size_t kForfeitsKept = 100;

  explicit Standings(std::size_t players)
      : records(players), meetings(players, std::vector<PairCounts>(players)) {}

  void add(const GameResult& first, const GameResult& second);
  // The players, best first: by points, then spread, then their order in the plan.
  [[nodiscard]] std::vector<int> ranking() const;
  // Against the opponent if there are two players, and otherwise against the mean of all.
  [[nodiscard]] std::vector<Elo> ratings() const;

  std::int64_t games = 0;
  std::vector<Record> records;
  std::vector<std::vector<PairCounts>> meetings;  // [player][opponent]
  std::vector<GameResult> first_forfeits;
};

}  // namespace wordhall::tournament
