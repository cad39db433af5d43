#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/json_fwd.hpp"
#include "engine/boggle/puzzle.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/crossword/view.hpp"

namespace wordhall::protocol {

// A game of Boggle as far as its events have shown it, to the host or to a client.
struct BoggleRound {
  struct Player {
    int count = 0;
    std::vector<Word> words;  // Known to that player, and at the end to everyone.
    bool finished = false;
    std::optional<boggle::Tally> tally;
  };

  BoggleRound(const Rules& rules, std::size_t seats)
      : faces(rules.tiles), puzzle{.options = rules.boggle}, players(seats) {}

  // Passes over the events that are not Boggle's own.
  Result<> evolve(const Json& event);

  void copy_scores_to(PublicState& table) const;

  boggle::Faces faces;
  boggle::Puzzle puzzle;
  std::vector<Player> players;
};

}  // namespace wordhall::protocol
