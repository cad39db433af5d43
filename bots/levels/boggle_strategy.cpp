#include "bots/levels/boggle_strategy.hpp"

#include "engine/boggle/solver.hpp"

namespace wordhall {
namespace {

struct Eye {
  int seconds_a_word = 0;
  int liking_per_letter = 0;  // Against a luck of 0 to 99: below zero, short words are seen first.
};

Eye eye_of(Level level) {
  switch (level) {
    case Level::kBeginner: return {.seconds_a_word = 18, .liking_per_letter = -40};
    case Level::kEasy: return {.seconds_a_word = 10, .liking_per_letter = -15};
    case Level::kGreedy: return {.seconds_a_word = 6};
    case Level::kStrong:
    case Level::kMaster:
    case Level::kChampion: break;
  }
  return {.seconds_a_word = 4, .liking_per_letter = 25};
}

}  // namespace

std::vector<TimedWord> plan_search(Level level, const boggle::Puzzle& puzzle,
                                   const Lexicon& lexicon, const Familiarity& familiarity,
                                   std::chrono::seconds time, Random random) {
  const Eye eye = eye_of(level);
  const std::optional<Tier> vocabulary = vocabulary_of(level);
  std::vector<std::pair<int, Word>> noticed;
  for (boggle::FoundWord& found : boggle::Solver(lexicon).find_words(puzzle.grid, puzzle.options)) {
    if (vocabulary && !familiarity.within(*vocabulary, found.word)) continue;
    const int appeal =
        random.below(100) + (eye.liking_per_letter * static_cast<int>(found.word.size()));
    noticed.emplace_back(appeal, std::move(found.word));
  }
  std::ranges::sort(noticed, std::greater());

  std::vector<TimedWord> plan;
  std::chrono::milliseconds after{0};
  for (auto& [appeal, word] : noticed) {
    after += std::chrono::milliseconds(eye.seconds_a_word * (500 + random.below(1000)));
    if (after >= time - std::chrono::seconds(1)) break;
    plan.push_back({.after = after, .word = std::move(word)});
  }
  return plan;
}

}  // namespace wordhall
