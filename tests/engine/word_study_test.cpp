#include <bit>
#include <regex>

#include "engine/base/text.hpp"
#include "engine/study/cards.hpp"
#include "engine/study/word_finder.hpp"
#include "platform/meaning_files.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

Word word_in_english(std::string_view letters) {
  return must(classic().alphabet().read_word(letters));
}

Strings found_by(const WordSearch& search, const Lexicon& lexicon,
                 const Lexicon* absent_from = nullptr) {
  Strings words;
  for (const Word& word : must(WordFinder(lexicon, classic().tiles).find(search, absent_from)))
    words.push_back(lexicon.alphabet().spell_for_list(word));
  return words;
}

// By trying every choice of tiles from a bag with one letter for each.
std::array<double, 3> plain_draws(std::string_view word, const std::string& bag) {
  std::array<double, 3> draws{};
  for (unsigned choice = 0; choice < 1U << bag.size(); ++choice) {
    if (std::cmp_not_equal(std::popcount(choice), word.size())) continue;
    std::string wanted(word);
    std::size_t blanks = 0;
    for (std::size_t tile = 0; tile < bag.size(); ++tile) {
      if ((choice >> tile & 1U) == 0) continue;
      blanks += bag[tile] == '?' ? 1 : 0;
      if (const std::size_t at = wanted.find(bag[tile]); at != std::string::npos)
        wanted.erase(at, 1);
    }
    for (std::size_t most = blanks; wanted.size() == blanks && most < draws.size(); ++most)
      ++draws[most];
  }
  return draws;
}

}  // namespace

TEST_CASE("draws are the ways of taking a word's tiles from the bag", "[engine]") {
  const auto draws = [](std::string_view word) {
    return draws_of(classic().tiles, word_in_english(word));
  };
  CHECK(draws("RETAINS") == std::array<double, 3>{839'808, 2'612'736, 3'006'072});
  CHECK(draws("BANANAS") == std::array<double, 3>{10'080, 41'904, 52'908});
  CHECK(draws("PIZZAZZ") == std::array<double, 3>{});
  for (const std::string_view word : {"BOB", "BOOZY", "YOBBY", "ZZZ", "OOO"})
    CHECK(draws(word) == plain_draws(word, "BBOOOOOOOOYYZ??"));
}

TEST_CASE("probability ranks run within a length, and ties go by alphagram", "[engine]") {
  const Lexicon lexicon = lexicon_of("ZA AT TA AN NA AE TEA JAZZ");
  ProbabilityRanks ranks(lexicon, classic().tiles);
  CHECK(found_by({.length = "2", .probability = "1-6"}, lexicon) ==
        Strings{"AE", "AN", "NA", "AT", "TA", "ZA"});
  CHECK(ranks.rank(word_in_english("AT")) == 4);
  CHECK(ranks.rank(word_in_english("JAZZ")) == 1);
  CHECK_FALSE(ranks.rank(word_in_english("ET")).has_value());
}

TEST_CASE("hooks are the letters that extend a word", "[engine]") {
  const Hooks hooks =
      hooks_of(lexicon_of("CARE SCARE CARED CARES CAREEN SCARED"), word_in_english("CARE"));
  Strings letters;
  for (const LetterSet& side : {hooks.front, hooks.back}) {
    letters.emplace_back();
    for (const Letter letter : side) letters.back() += classic().alphabet().label(letter);
  }
  CHECK(letters == Strings{"S", "DS"});
}

TEST_CASE("a search finds what a regular expression does", "[engine]") {
  const auto [search, expression] = GENERATE(table<WordSearch, std::string>({
      {{.pattern = "c[aeiou]t*", .length = "5-6"}, "C[AEIOU]T...?"},
      {{.pattern = "*[^S]Q*"}, ".*[^S]Q.*"},
      {{.includes = "ZZL", .length = "6"}, "(?=.*Z.*Z)(?=.*L).{6}"},
      {{.length = "5", .vowels = "4"}, "(?=([^AEIOU]*[AEIOU]){4}[^AEIOU]*$).{5}"},
      {{.anagram = "A[JQXZ]"}, "A[JQXZ]|[JQXZ]A"},
      {{.anagram = "QU?[AE]"}, "(?=.*Q)(?=.*U)(?=.*[AE]).{4}"},
  }));
  Strings expected;
  const std::regex plain(expression);
  for (const std::string& word : spelled(default_lexicon())) {
    if (std::regex_match(word, plain)) expected.push_back(word);
  }
  CAPTURE(expression);
  CHECK_FALSE(expected.empty());
  CHECK(found_by(search, default_lexicon()) == expected);
}

TEST_CASE("a search can leave out another list's words, and refuses a bad condition", "[engine]") {
  const Lexicon lexicon = lexicon_of("QI ZA AT CAT");
  const Lexicon older = lexicon_of("AT CAT");
  CHECK(found_by({.length = "2"}, lexicon, &older) == Strings{"QI", "ZA"});
  WordFinder finder(lexicon, classic().tiles);
  CHECK(message_of(finder.find({.length = "seven"})) == Containing{"seven"});
  CHECK_FALSE(finder.find({.length = "8-7"}).has_value());
  CHECK_FALSE(finder.find({.pattern = "C[AE"}).has_value());
}

TEST_CASE("a meaning comes from the user's list, or else from ours or WordNet", "[engine]") {
  const Lexicon& lexicon = default_lexicon();
  Meanings meanings(lexicon);
  meanings.add_english(must(system_wordnet()));
  const auto meaning = [&](std::string_view word) {
    return must(meanings.of(word_in_english(word)));
  };
  CHECK(meaning("CAT").text == Containing{"feline"});
  CHECK(meaning("CAT").source == MeaningSource::kWordNet);
  CHECK(meaning("GEESE").text == Containing{"from GOOSE"});
  CHECK(meaning("HOPPED").text == Containing{"from HOP:"});
  CHECK(meaning("CITIES").text == Containing{"from CITY"});
  CHECK_FALSE(meanings.of(word_in_english("ZZZZQ")).has_value());
  for (const std::string& word : found_by({.length = "2"}, lexicon))
    CHECK(meaning(word).source == MeaningSource::kModelWritten);

  CHECK(must(meanings.add_list("CAT a small \x1b[1m tiger\r\n\r\ndog\ta friend\r\nEMU\r\n")) == 2);
  CHECK(meaning("DOG").text == "a friend");
  CHECK(meaning("CAT").source == MeaningSource::kList);
  CHECK_FALSE(meaning("CAT").text == Containing{"\x1b"});
}

// The values are those of the tests of py-fsrs and fsrs-rs, by the scheduler's authors.
TEST_CASE("the scheduler gives the published values of FSRS-6", "[engine]") {
  using fsrs::Grade;
  fsrs::Memory memory = fsrs::after_review({}, Grade::kMissed, 0);
  for (const int days : {0, 1, 3, 8, 21}) memory = fsrs::after_review(memory, Grade::kGood, days);
  CHECK(std::abs(memory.stability - 53.62691) < 1e-3);
  CHECK(std::abs(memory.difficulty - 6.3574867) < 1e-4);

  // Their waits of 0 are steps of a few minutes, which are no part of the formula.
  const std::vector published = {0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21};
  memory = {};
  for (std::size_t review = 0; review < published.size(); ++review) {
    memory = fsrs::after_review(memory, review == 6 || review == 7 ? Grade::kMissed : Grade::kGood,
                                review == 0 ? 0 : published[review - 1]);
    if (published[review] > 0) CHECK(fsrs::days_to_wait(memory, 0.9) == published[review]);
  }
}

TEST_CASE("a card that is known waits ever longer, and a missed one comes back soon", "[engine]") {
  const std::vector words = {word_in_english("TEA"), word_in_english("ZA"), word_in_english("EAT")};
  const std::vector<Card> cards = cards_for(CardKind::kAnagrams, words, classic().alphabet());
  REQUIRE(cards.size() == 2);
  CHECK(cards[0].question == "AET");
  CHECK(words_on(cards[0], lexicon_of("TEA ATE TEAS AT")).size() == 2);

  Card card = cards[0].reviewed(fsrs::Grade::kGood, 1'000'000);
  for (int review = 0; review < 4; ++review) {
    const Card next = card.reviewed(fsrs::Grade::kGood, card.due);
    CHECK(next.due - card.due > 2 * (card.due - card.last_review));
    card = next;
  }
  const Card missed = card.reviewed(fsrs::Grade::kMissed, card.due);
  CHECK(missed.due - card.due < 3600);
  CHECK(missed.lapses == 1);
}

}  // namespace wordhall::test
