#pragma once

#include <chrono>

#include "cli/common/preferences.hpp"
#include "engine/boggle/puzzle.hpp"
#include "engine/lexicon/familiarity.hpp"

namespace wordhall::cli {

// A dictionary made ready for Boggle.
struct BoggleWords {
  Lexicon lexicon;  // In the letters of the dice.
  Familiarity familiarity;

  static Result<BoggleWords> of(const Lexicon& lexicon);
};

// One person's game of Boggle.
class WordHunt {
 public:
  using Time = std::chrono::steady_clock::time_point;

  WordHunt(const BoggleWords& words, const boggle::Grid& grid, const BogglePreferences& preferences,
           Time start);

  // The first grid from that seed that has something to find.
  static boggle::Grid roll(const BoggleWords& words, const BogglePreferences& preferences,
                           std::uint64_t seed);

  [[nodiscard]] const boggle::Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const BogglePreferences& preferences() const { return preferences_; }
  [[nodiscard]] const Alphabet& alphabet() const { return faces_.alphabet(); }

  Result<boggle::FoundWord> submit(std::string_view typed, Time now);
  void finish(Time now);
  // Also when the time is up, or nothing is left to find.
  [[nodiscard]] bool is_over(Time now) const { return now >= end_; }
  // Counting down against the clock, and otherwise up.
  [[nodiscard]] int seconds(Time now) const;

  [[nodiscard]] const std::vector<Word>& found() const { return found_; }
  // Longest first.
  [[nodiscard]] const std::vector<boggle::FoundWord>& missed() const { return missed_; }
  // How many of those can start in each cell.
  [[nodiscard]] const std::vector<int>& starts() const { return starts_; }
  [[nodiscard]] int most_starts() const { return most_starts_; }
  [[nodiscard]] int points() const;
  // To one decimal place.
  [[nodiscard]] double percent() const;
  // "Found 3, missed 9: 25%, for 4 points."
  [[nodiscard]] std::string result() const;

 private:
  void count_starts(const Word& word, int change);

  Lexicon lexicon_;
  boggle::Faces faces_;
  boggle::Puzzle puzzle_;
  BogglePreferences preferences_;
  Time start_;
  Time end_;
  std::vector<Word> found_;
  std::vector<boggle::FoundWord> missed_;
  std::vector<int> starts_;
  int most_starts_ = 0;
};

// Short enough to read out to a friend.
std::uint64_t fresh_grid_seed();

}  // namespace wordhall::cli
