#pragma once

#include <cstdint>
#include <functional>

#include "engine/base/instructions.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "engine/movegen/generator.hpp"

namespace wordhall {

struct SelfPlayGame {
  std::size_t number = 0;
  std::vector<crossword::Event> events;
  std::vector<std::pair<View, Candidate>> turns;
};

struct SelfPlayPlan {
  std::size_t games = 0;
  std::size_t threads = 1;
  std::uint64_t seed = 0;
  Instructions instructions = Instructions::kBest;
  std::function<void(std::size_t games_begun)> progress;  // Called on the calling thread.
  std::function<void(const SelfPlayGame&)> on_game;       // It may be empty. Called on any thread.
};

// Sums over games, so the order in which threads finish them does not matter.
struct SelfPlayTotals {
  std::int64_t turns = 0;
  std::int64_t points = 0;  // Of both players.
  // A digest of every move and score. A change that is only for speed must leave it alone.
  std::uint64_t signature = 0;

  bool operator==(const SelfPlayTotals&) const = default;
};

// Two-player games in which every move is the best by static evaluation.
SelfPlayTotals self_play(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves,
                         const SelfPlayPlan& plan);

}  // namespace wordhall
