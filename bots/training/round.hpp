#pragma once

#include <atomic>
#include <functional>

#include "engine/crossword/playout.hpp"
#include "engine/evaluation/values.hpp"
#include "platform/parallel.hpp"

namespace wordhall::training {

// One round of self-play with the values learned so far.
struct Round {
  // Games are summed in this many fixed parts, so the number of threads changes no result.
  static constexpr std::size_t kParts = 64;

  const Rules& rules;
  const Lexicon& lexicon;
  const Values& values;
  std::uint64_t seed = 0;
  std::size_t games = 0;
  std::size_t threads = 1;
  std::function<void(std::size_t games_done)> progress;  // Called on the calling thread.

  // `play(player, part, random)` plays a game. Each part has its own player, from `make_player`.
  template <class MakePlayer, class Play>
  void run(MakePlayer make_player, Play play) const {
    std::atomic<std::size_t> done = 0;
    parallel_for(kParts, threads, [&](std::size_t worker, std::size_t part) {
      const auto player = make_player();
      for (std::size_t game = part; game < games; game += kParts) {
        play(*player, part, QuickRandom(seed, game));
        ++done;
        if (worker == 0 && progress) progress(done);
      }
    });
  }
};

}  // namespace wordhall::training
