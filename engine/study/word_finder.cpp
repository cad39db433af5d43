#include "engine/study/word_finder.hpp"

#include <climits>

#include "engine/base/text.hpp"
#include "engine/lexicon/word_search.hpp"

namespace wordhall {
namespace {

struct NumberRange {
  int low = 0;
  int high = INT_MAX;

  [[nodiscard]] bool has(std::ptrdiff_t number) const { return number >= low && number <= high; }
};

// "7", "7-8", "7-" or "-8".
Result<NumberRange> range_in(std::string_view what, std::string_view text) {
  if (text::trim(text).empty()) return NumberRange();
  const std::vector<std::string_view> ends = text::split(text, '-');
  const auto number = [](std::string_view end, int open) {
    return text::trim(end).empty() ? open : text::to_int(text::trim(end)).value_or(-1);
  };
  const NumberRange range{.low = number(ends.front(), 0), .high = number(ends.back(), INT_MAX)};
  if (ends.size() <= 2 && range.low >= 0 && range.low <= range.high) return range;
  return fail("bad-search", "the {} is a number or a range, such as 7 or 1-500, not {}", what,
              text::quote(text));
}

// Whether each of the letters can have a class of its own.
bool fit_classes(WordView letters, std::span<const LetterSet> classes, std::uint32_t taken = 0) {
  if (letters.empty()) return true;
  for (std::size_t slot = 0; slot < classes.size(); ++slot) {
    const bool repeats = slot > 0 && classes[slot] == classes[slot - 1] &&
                         !has_bit(taken, static_cast<int>(slot) - 1);
    if (!repeats && !has_bit(taken, static_cast<int>(slot)) && classes[slot].contains(letters[0]) &&
        fit_classes(letters.subspan(1), classes, taken | (1U << slot)))
      return true;
  }
  return false;
}

// A rack in which each class is searched for as a blank, and checked afterwards.
class ClassRack {
 public:
  static Result<ClassRack> parse(std::string_view text, const Alphabet& alphabet) {
    constexpr std::size_t kMostClasses = 8;
    ClassRack rack;
    std::string plain;
    for (const auto& [before, letters] : WH_TRY(split_at_classes(text, alphabet))) {
      plain += before;
      if (!letters) continue;
      plain += '?';
      rack.classes_.push_back(*letters);
    }
    rack.tiles = WH_TRY(alphabet.read_rack(plain));
    if (rack.classes_.empty()) return rack;
    rack.classes_.resize(rack.tiles.count(kBlank), alphabet.letters());
    if (rack.classes_.size() > kMostClasses)
      return fail("bad-search", "a rack has at most {} classes and blanks", kMostClasses);
    return rack;
  }

  [[nodiscard]] bool spells(WordView word) const {
    if (classes_.empty()) return true;
    Word lacking;
    std::ranges::set_difference(alphagram_of(word), tiles, std::back_inserter(lacking));
    return fit_classes(lacking, classes_);
  }

  Rack tiles;

 private:
  std::vector<LetterSet> classes_;  // With one of all the letters for each true blank.
};

bool is_in_other(const Lexicon& other, const Alphabet& alphabet, bool has_same_letters,
                 WordView word) {
  if (has_same_letters) return other.contains(word);
  const Result<Word> respelled = other.alphabet().read_word(alphabet.spell(word));
  return respelled && other.contains(*respelled);
}

}  // namespace

Result<std::vector<Word>> WordFinder::find(const WordSearch& search, const Lexicon* absent_from) {
  const Alphabet& alphabet = lexicon_.alphabet();
  const NumberRange length = WH_TRY(range_in("length", search.length));
  const NumberRange vowels = WH_TRY(range_in("number of vowels", search.vowels));
  const NumberRange probability = WH_TRY(range_in("probability rank", search.probability));
  const ClassRack rack = WH_TRY(ClassRack::parse(search.anagram.value_or(""), alphabet));
  const Word included =
      search.includes.empty() ? Word() : WH_TRY(alphabet.read_word(search.includes));
  const bool has_same_letters =
      absent_from != nullptr && absent_from->alphabet().same_letters(alphabet);

  WordQuery query{.whole_rack = !search.partial, .longest = length.high};
  if (search.anagram) query.rack = rack.tiles;
  if (search.pattern) query.pattern = WH_TRY(Pattern::parse(*search.pattern, alphabet));
  query.accepts = [&](WordView word) {
    const auto is_vowel = [&](Letter letter) { return tiles_.vowels().contains(letter); };
    const auto has_enough = [&](Letter letter) {
      return std::ranges::count(word, letter) >= std::ranges::count(included, letter);
    };
    return length.has(std::ssize(word)) && std::ranges::all_of(included, has_enough) &&
           (search.vowels.empty() || vowels.has(std::ranges::count_if(word, is_vowel))) &&
           rack.spells(word) &&
           (absent_from == nullptr || !is_in_other(*absent_from, alphabet, has_same_letters, word));
  };
  if (!search.probability.empty()) {
    // Ranking comes second, since the other conditions may leave only a length or two.
    std::vector<Word> found = find_words(lexicon_, query);
    ProbabilityRanks::Lengths lengths;
    for (const Word& word : found) lengths.set(word.size());
    ranks_.prepare(lengths);
    std::erase_if(
        found, [&](const Word& word) { return !probability.has(ranks_.rank(word).value_or(0)); });
    sort_by_probability(found);
    return found;
  }
  std::vector<Word> found = find_words(lexicon_, query);
  if (search.partial) std::ranges::stable_sort(found, std::greater(), &Word::size);
  return found;
}

void WordFinder::sort_by_probability(std::vector<Word>& words) {
  std::vector<std::tuple<std::size_t, int, Word>> keyed;
  keyed.reserve(words.size());
  for (Word& word : words) {
    const int rank = ranks_.rank(word).value_or(0);
    const std::size_t length = word.size();
    keyed.emplace_back(length, rank, std::move(word));
  }
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, words.begin(),
                         [](auto& entry) { return std::move(std::get<Word>(entry)); });
}

}  // namespace wordhall
