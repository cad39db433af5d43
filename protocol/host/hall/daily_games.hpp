#pragma once

#include "engine/boggle/faces.hpp"
#include "engine/boggle/puzzle.hpp"
#include "protocol/host/hall/tutor.hpp"
#include "protocol/messages/stored.hpp"

namespace wordhall::protocol {

// One day's puzzle and Boggle grid. They follow from the date and the words, so a restart keeps
// them.
struct DailyGames {
  static constexpr int kTries = 3;
  static constexpr int kBoggleSeconds = 180;

  static Result<DailyGames> make(std::int64_t day, const Lesson& lesson, const Tutor& tutor);

  // Counts a try at the puzzle, or a word of the grid. What is no move at all is refused.
  Result<> play(GameKind game, std::string_view move, DailyAttempt& attempt) const;
  // Adds what the attempt may see of the game.
  void describe(GameKind game, const DailyAttempt& attempt, reply::Daily& daily) const;

  std::int64_t day = 0;
  Lesson lesson;
  Result<reply::Puzzle> puzzle;  // Some word lists make none.
  boggle::Faces faces;
  boggle::Puzzle grid;
  std::vector<Word> words;  // Of the grid, the longest first.
};

}  // namespace wordhall::protocol
