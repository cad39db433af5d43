#pragma once

#include <map>
#include <string>
#include <vector>

#include "bots/fuzzing/checked_game.hpp"
#include "bots/fuzzing/histogram.hpp"

namespace wordhall::fuzzing {

struct Advantage {
  Estimate wins;  // The share of them, with a tie split among those who tied.
  Estimate lead;  // In points, over the mean of the others.
};

// What games of sensible play tell a variant's designer.
class Design {
 public:
  explicit Design(const Subject& subject);

  // `number` only decides which game is the example, whatever the order of the calls.
  void add(const PlayedGame& game, std::int64_t number);

  // Nothing with too few games, for one player alone, or where all move at once.
  [[nodiscard]] std::optional<Advantage> first_player() const;

  int players;
  // Letters that are in no word which the board or grid has room for, and the set has tiles for.
  std::vector<std::string> unused_tiles;
  std::int64_t games = 0;
  std::int64_t cannot_end = 0;
  std::optional<Script> endless_example;
  std::int64_t wordless = 0;  // Games in which no word was played at all.
  std::map<EndReason, std::int64_t> endings;
  Histogram lengths;  // Of those that ended: in turns, or in Boggle the words on the grid.
  Histogram scores;   // Of each player in those that ended.

 private:
  [[nodiscard]] int length_of(const PlayedGame& game) const;

  GameKind game_;
  std::shared_ptr<const boggle::Scorer> scorer_;
  std::int64_t example_number_ = 0;
  Histogram first_wins_;   // In parts of a win.
  Histogram first_leads_;  // Summed over the other players.
};

}  // namespace wordhall::fuzzing
