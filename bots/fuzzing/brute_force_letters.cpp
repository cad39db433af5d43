#include "bots/fuzzing/board_change.hpp"
#include "bots/fuzzing/brute_force.hpp"

namespace wordhall::fuzzing {

LetterOption best_letter_at(const Board& board, Square square, const Alphabet& alphabet,
                            Letter first, const std::function<bool(WordView)>& is_word) {
  std::array<LetterOption, kLetterSlots> options{};
  for (const Letter letter : alphabet.letters())
    options[index(letter)].move = {.at = square, .letter = letter, .claim = Claim::kNone};
  for (const auto& [direction, claim] :
       {std::pair(Direction::kAcross, Claim::kAcross), std::pair(Direction::kDown, Claim::kDown)}) {
    const Squares run = run_of(board, square, direction);
    if (run.size() == 1) continue;
    Word word = letters_on(board, run);
    Letter& gap = word[std::ranges::find(run, square) - run.begin()];
    for (const Letter letter : alphabet.letters()) {
      gap = letter;
      if (!is_word(word)) continue;
      LetterOption& option = options[index(letter)];
      option.move.claim = option.points == 0 ? claim : Claim::kAll;
      option.points += static_cast<int>(word.size());
    }
  }
  const auto used = std::span(options).subspan(1, alphabet.size());
  std::ranges::rotate(used, used.begin() + index(first) - 1);
  return std::ranges::max(used, {}, &LetterOption::points);
}

}  // namespace wordhall::fuzzing
