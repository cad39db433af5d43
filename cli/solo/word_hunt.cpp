#include "cli/solo/word_hunt.hpp"

#include <cmath>

#include "engine/base/text.hpp"
#include "engine/boggle/dice.hpp"
#include "engine/boggle/solver.hpp"
#include "platform/dictionary_files.hpp"
#include "platform/entropy.hpp"

namespace wordhall::cli {

Result<BoggleWords> BoggleWords::of(const Lexicon& lexicon) {
  const Lexicon for_dice = WH_TRY(boggle::letter_by_letter(lexicon));
  return BoggleWords{.lexicon = for_dice, .familiarity = familiarity_of(for_dice)};
}

WordHunt::WordHunt(const BoggleWords& words, const boggle::Grid& grid,
                   const BogglePreferences& preferences, Time start)
    : lexicon_(words.lexicon),
      faces_(lexicon_.tiles()),
      puzzle_{.grid = grid, .options = preferences.options},
      preferences_(preferences),
      start_(start),
      end_(preferences.seconds > 0 ? start + std::chrono::seconds(preferences.seconds)
                                   : Time::max()),
      missed_(boggle::Solver(lexicon_).find_words(grid, preferences.options)),
      starts_(grid.cells.size()) {
  std::erase_if(missed_, [&](const boggle::FoundWord& word) {
    return preferences.familiar && !words.familiarity.within(kFamiliar, word.word);
  });
  std::ranges::stable_sort(missed_, std::greater(),
                           [](const auto& word) { return word.word.size(); });
  for (const boggle::FoundWord& word : missed_) count_starts(word.word, 1);
  most_starts_ = std::ranges::max(starts_);
}

boggle::Grid WordHunt::roll(const BoggleWords& words, const BogglePreferences& preferences,
                            std::uint64_t seed) {
  constexpr int kMostRolls = 200;
  boggle::Grid grid;
  for (int number = 0; number < kMostRolls; ++number) {
    grid = boggle::roll(preferences.size, words.lexicon.tiles(),
                        Secret::from_seed(seed).derive("grid", number), preferences.dice);
    if (!WordHunt(words, grid, preferences, {}).missed().empty()) break;
  }
  return grid;
}

void WordHunt::count_starts(const Word& word, int change) {
  for (int cell = 0; cell < puzzle_.grid.cells.size(); ++cell) {
    if (boggle::trace_word(puzzle_, alphabet(), word, {static_cast<std::uint8_t>(cell)}))
      starts_[cell] += change;
  }
}

Result<boggle::FoundWord> WordHunt::submit(std::string_view typed, Time now) {
  if (is_over(now)) return fail("game-over", "the game is over");
  boggle::FoundWord accepted = WH_TRY(boggle::check_word(puzzle_, faces_, lexicon_, typed, found_));
  found_.push_back(accepted.word);
  if (std::erase_if(missed_, [&](const auto& word) { return word.word == accepted.word; }) > 0) {
    count_starts(accepted.word, -1);
    if (missed_.empty()) finish(now);
  }
  return accepted;
}

void WordHunt::finish(Time now) { end_ = std::min(end_, now); }

int WordHunt::seconds(Time now) const {
  const auto elapsed = static_cast<int>(
      std::chrono::duration_cast<std::chrono::seconds>(std::min(now, end_) - start_).count());
  return preferences_.seconds > 0 ? preferences_.seconds - elapsed : elapsed;
}

int WordHunt::points() const {
  return boggle::score_players({&found_, 1}, puzzle_.options).front().points;
}

double WordHunt::percent() const {
  const std::size_t total = found_.size() + missed_.size();
  return total == 0 ? 100
                    : std::round(1000.0 * static_cast<double>(found_.size()) /
                                 static_cast<double>(total)) /
                          10;
}

std::string WordHunt::result() const {
  return fmt::format("Found {}, missed {}{}: {}%, for {}.", found_.size(), missed_.size(),
                     preferences_.familiar ? " familiar" : "", percent(),
                     text::counted(points(), "point"));
}

std::uint64_t fresh_grid_seed() { return Random(fresh_secret()).below(1'000'000); }

}  // namespace wordhall::cli
