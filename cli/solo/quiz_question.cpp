#include "cli/solo/quiz_question.hpp"

#include "engine/study/word_facts.hpp"

namespace wordhall::cli {

QuizQuestion::QuizQuestion(const Card& card, const Lexicon& lexicon)
    : alphabet_(lexicon.alphabet()), kind_(card.kind), words_(words_on(card, lexicon)) {
  for (const Word& word : words_) {
    if (kind_ == CardKind::kAnagrams) {
      answers_.insert(word);
      continue;
    }
    const auto [front, back] = hooks_of(lexicon, word);
    for (const bool is_front : {true, false}) {
      for (const Letter letter : is_front ? front : back) {
        Word longer = word;
        longer.insert(is_front ? longer.begin() : longer.end(), letter);
        answers_.insert(longer);
      }
    }
  }
  left_ = answers_;
}

std::vector<std::string> QuizQuestion::guesses_in(std::string_view line) const {
  std::string spaced(line);
  std::ranges::replace(spaced, ',', ' ');
  const std::size_t colon = spaced.find(':');
  if (kind_ != CardKind::kHooks || colon == std::string::npos) {
    const std::vector<std::string_view> tokens = text::tokens(spaced);
    return {tokens.begin(), tokens.end()};
  }
  std::vector<std::string> guesses;
  for (const bool is_front : {true, false}) {
    for (const Glyph& glyph : alphabet_.read(
             is_front ? spaced.substr(0, colon) : spaced.substr(colon + 1), Spelling::kExact)) {
      if (glyph.tile.empty()) continue;
      Word longer = words_.front();
      longer.insert(is_front ? longer.begin() : longer.end(), glyph.tile.letter());
      guesses.push_back(alphabet_.spell_for_list(longer));
    }
  }
  return guesses;
}

QuizQuestion::Marked QuizQuestion::answer(std::string_view line) {
  Marked marked;
  is_answered_ = true;
  for (const std::string& guess : guesses_in(line)) {
    const Word word = alphabet_.read_word(guess).value_or(Word());
    if (left_.erase(word) > 0) marked.right.push_back(alphabet_.spell_for_list(word));
    if (answers_.contains(word)) continue;
    marked.wrong.push_back(text::printable(alphabet_.upper(guess)));
    // A slip of the finger is not a phony.
    has_slipped_ |= kind_ == CardKind::kHooks || alphagram_of(word) == alphagram_of(words_.front());
  }
  return marked;
}

fsrs::Grade QuizQuestion::grade() const {
  if (!is_solved()) return fsrs::Grade::kMissed;
  return has_slipped_ ? fsrs::Grade::kHard : fsrs::Grade::kGood;
}

}  // namespace wordhall::cli
