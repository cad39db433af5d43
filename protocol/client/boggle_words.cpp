#include "protocol/client/boggle_words.hpp"

#include <map>

#include "engine/boggle/solver.hpp"

namespace wordhall::protocol {

std::vector<WordOfRound> words_of_round(const BoggleView& game,
                                        const std::optional<Lexicon>& lexicon) {
  const boggle::PublicRound& round = game.round();
  std::map<Word, std::vector<Seat>> finders;
  for (int seat = 0; seat < std::ssize(round.searchers); ++seat) {
    const boggle::PlayerScore score = round.searchers[seat].score.value_or(boggle::PlayerScore());
    for (const auto* list : {&score.own, &score.shared}) {
      for (const Word& word : *list) finders[word].push_back(static_cast<Seat>(seat));
    }
  }
  std::vector<WordOfRound> words;
  for (const auto& [word, seats] : finders) {
    const auto path = boggle::trace_word(round.puzzle, game.alphabet(), word);
    words.push_back(
        {.found = {.word = word, .path = path.value_or(boggle::Trail())}, .finders = seats});
  }

  const Result<Lexicon> for_dice = lexicon ? boggle::letter_by_letter(*lexicon) : fail("", "");
  if (!for_dice || !for_dice->alphabet().same_letters(game.alphabet())) return words;
  for (boggle::FoundWord& found :
       boggle::Solver(*for_dice).find_words(round.puzzle.grid, round.puzzle.options)) {
    if (!finders.contains(found.word)) words.push_back({.found = std::move(found)});
  }
  return words;
}

}  // namespace wordhall::protocol
