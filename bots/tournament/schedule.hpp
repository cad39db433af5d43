#pragma once

#include <set>

#include "bots/tournament/sequential_test.hpp"
#include "bots/tournament/standings.hpp"

namespace wordhall::tournament {

// Hands out a plan's games and takes in their results, in any order. It counts them in the order of
// the schedule, so neither a Swiss pairing nor a test's verdict depends on which finished first.
class Schedule {
 public:
  explicit Schedule(Plan plan);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Standings& standings() const { return standings_; }
  // In this shard. A test may stop sooner.
  [[nodiscard]] std::int64_t total_games() const;
  [[nodiscard]] std::optional<TestState> test() const;
  [[nodiscard]] bool is_complete() const;

  // Nothing if there is none, or none until more results are in.
  std::optional<Pairing> next();
  // Refuses a game that is not in the schedule, or has a result already. Returns those that now
  // count.
  Result<std::vector<GameResult>> add(GameResult result);

 private:
  [[nodiscard]] std::optional<Pairing> pairing_of(std::int64_t game) const;
  // In the same shard.
  [[nodiscard]] std::int64_t game_after(std::int64_t game) const {
    return game + 1 + (game % 2 * 2 * (plan_.shard.of - 1));
  }
  [[nodiscard]] std::int64_t pairs_in_round() const { return std::ssize(meetings_) * plan_.pairs; }
  [[nodiscard]] std::int64_t total_pairs() const {
    return pairs_in_round() * std::max(plan_.rounds, 1);
  }
  void pair_round();
  void give_bye(std::optional<int> player);
  void adopt(const Pairing& stored);

  Plan plan_;
  Standings standings_;
  std::vector<std::array<int, 2>> meetings_;  // Of this round; only a Swiss has more than one.
  std::set<std::size_t> meetings_begun_;      // Those of a Swiss round that have a result.
  std::optional<int> bye_;
  std::int64_t round_ = 0;
  std::int64_t next_to_play_;
  std::int64_t next_to_count_;
  std::map<std::int64_t, GameResult> early_;
};

}  // namespace wordhall::tournament
