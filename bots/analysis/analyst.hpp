#pragma once

#include "bots/search/thinker.hpp"
#include "engine/formats/gcg_decisions.hpp"
#include "protocol/messages/analysis.hpp"

namespace wordhall {

struct AnalysisPlan {
  static constexpr Seconds kUsualTime{10};

  std::size_t threads = 1;
  std::size_t shown = 5;  // Best moves a turn.
  std::uint64_t seed = 0;
  int most_trials = 1'000'000;
  std::optional<Seat> only;  // The others' turns are left out.
  std::function<void(double fraction)> progress = [](double) {};
};

// Judges each move of a game by what its player could see, sharing the time among the turns.
protocol::Analysis analyse(const gcg::Record& record, const gcg::Replay& replay, const Rules& rules,
                           const Lexicon& lexicon, const Values& values, const AnalysisPlan& plan,
                           const Deadline& deadline);

}  // namespace wordhall
