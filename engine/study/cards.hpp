#pragma once

#include "engine/lexicon/lexicon.hpp"
#include "engine/study/fsrs.hpp"

namespace wordhall {

enum class CardKind : std::uint8_t { kAnagrams, kHooks };
inline constexpr Choices<CardKind, 2> kCardKinds{{"anagrams", "hooks"}};
constexpr const auto& names_of(CardKind /*any*/) { return kCardKinds; }

inline constexpr std::int64_t kSecondsADay = 86'400;

// One question of a quiz. Its answers come from the dictionary of the day, so progress outlasts a
// change of word list. Dates are seconds since 1970.
struct Card {
  CardKind kind = CardKind::kAnagrams;
  std::string question;  // An alphagram, or for hooks a word.
  fsrs::Memory memory;
  std::int64_t due = 0;
  std::int64_t last_review = 0;
  int reviews = 0;
  int lapses = 0;

  [[nodiscard]] bool is_new() const { return memory.stability <= 0; }
  [[nodiscard]] Card reviewed(fsrs::Grade grade, std::int64_t now) const;
};

// Each question once, in the order of the words.
std::vector<Card> cards_for(CardKind kind, std::span<const Word> words, const Alphabet& alphabet);

// The words of an alphagram, or the one whose hooks are asked for. None if the dictionary has none.
std::vector<Word> words_on(const Card& card, const Lexicon& lexicon);

}  // namespace wordhall
