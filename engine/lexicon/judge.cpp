#include "engine/lexicon/judge.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace wordhall {

Result<Judgement> judge_words(const Lexicon& lexicon, std::string typed) {
  constexpr std::size_t kMostWords = 20;
  std::ranges::replace_if(typed, [](char sign) { return sign == ',' || sign == ';'; }, ' ');
  const std::vector<std::string_view> words = text::tokens(typed);
  if (words.empty() || words.size() > kMostWords)
    return fail("bad-field", "give the challenged words, from 1 to {} of them", kMostWords);
  Judgement judgement;
  for (const std::string_view written : words) {
    // A slip of the finger is no verdict.
    const Word word = WH_TRY(lexicon.alphabet().read_word(written));
    judgement.words.push_back(lexicon.alphabet().spell(word));
    judgement.is_acceptable = lexicon.contains(word) && judgement.is_acceptable;
  }
  return judgement;
}

}  // namespace wordhall
