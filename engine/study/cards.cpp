#include "engine/study/cards.hpp"

#include <cmath>
#include <set>

#include "engine/base/digest.hpp"
#include "engine/base/quick_random.hpp"
#include "engine/lexicon/word_search.hpp"
#include "engine/study/word_facts.hpp"

namespace wordhall {

Card Card::reviewed(fsrs::Grade grade, std::int64_t now) const {
  constexpr double kRetention = 0.9;
  constexpr std::int64_t kWaitAfterMiss = 600;
  // So that someone who studies each evening need not be punctual.
  constexpr std::int64_t kEarly = kSecondsADay / 4;
  const bool is_missed = grade == fsrs::Grade::kMissed;
  const std::int64_t days = std::max<std::int64_t>(now + kEarly - last_review, 0) / kSecondsADay;
  Card next = *this;
  next.memory = fsrs::after_review(memory, grade, static_cast<int>(days));
  next.last_review = now;
  ++next.reviews;
  next.lapses += is_missed && !is_new() ? 1 : 0;
  // Cards that were learned together should not always come back together.
  const double spread = 0.95 + (0.1 * QuickRandom(checksum(question), reviews).fraction());
  const auto wait = std::llround(spread * fsrs::days_to_wait(next.memory, kRetention));
  next.due = now + (is_missed ? kWaitAfterMiss : (wait * kSecondsADay) - kEarly);
  return next;
}

std::vector<Card> cards_for(CardKind kind, std::span<const Word> words, const Alphabet& alphabet) {
  std::vector<Card> cards;
  std::set<Word> asked;
  for (const Word& word : words) {
    const Word question = kind == CardKind::kAnagrams ? alphagram_of(word) : word;
    if (question.size() <= Rack::kCapacity && asked.insert(question).second)
      cards.push_back({.kind = kind, .question = alphabet.spell_for_list(question)});
  }
  return cards;
}

std::vector<Word> words_on(const Card& card, const Lexicon& lexicon) {
  const Result<Word> letters = lexicon.alphabet().read_word(card.question);
  if (!letters || letters->size() > Rack::kCapacity) return {};
  if (card.kind == CardKind::kHooks)
    return lexicon.contains(*letters) ? std::vector<Word>{*letters} : std::vector<Word>();
  Rack rack;
  for (const Letter letter : *letters) rack.add(letter);
  return find_words(lexicon, {.rack = rack});
}

}  // namespace wordhall
