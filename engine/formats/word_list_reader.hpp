#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lexicon/word_list.hpp"
#include "engine/tiles/alphabet.hpp"

namespace wordhall {

enum class Skip : std::uint8_t { kHeading, kName, kNoTile, kNotLetters, kTooShort, kTooLong };
inline constexpr std::size_t kSkipReasons = 6;

// What the lists held that did not become words.
struct ListReport {
  struct Finding {
    std::size_t count = 0;
    std::vector<std::string> examples;  // The first few, each with its place.
  };
  std::array<Finding, kSkipReasons> skipped;
  Finding more_fields;  // Lines with text after the word.
  Finding folded;       // Words that lost an accent.
  // First lines that may be titles, but were read as words.
  std::vector<std::string> doubts;
  Finding marked;  // Words that lost a lexicon's sign.
  // Lists whose words were not in the first column.
  std::vector<std::string> columns;

  Finding& operator[](Skip reason) { return skipped[static_cast<std::size_t>(reason)]; }
  [[nodiscard]] std::size_t total_skipped() const;
};

struct ListOptions {
  std::string_view source;  // Names the list in the report.
  bool drop_names = false;  // Skip words that are capitalised.
  bool fold = true;         // Otherwise skip words with an accent that has no tile.
  int min_length = kMinWordLength;
  Tier tier = Tier::kUnrated;
  std::function<void(double fraction)> progress;
  std::string column;  // A number from 1, a heading, or "all". If empty, it must be plain.
  bool drop_abbreviations = false;  // Skip words with a capital after their first letter.
  LetterSet vowels;                 // If there are any, skip words that have none of them.
  std::vector<std::pair<std::string, std::string>> replacements;  // Made in each word, in order.
};

// Fails if the bytes are no text in UTF-8 or an encoding of single bytes.
Result<> check_not_binary(std::string_view bytes);

// Adds the words of a list or a table to `words`. Blank lines and # comments are passed over. It
// fails rather than misread a list, or lose much of it (docs/dictionaries.md).
Result<> read_word_list(std::string_view text, const Alphabet& alphabet, const ListOptions& options,
                        WordList& words, ListReport& report);

}  // namespace wordhall
