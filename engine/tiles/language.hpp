#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The table in corpus/languages/: which tiles, rules and word list go with a name.
namespace wordhall {

// A word list that Debian packages.
struct SystemList {
  std::string packages;
  std::string file;  // Below a folder such as /usr/share.
  std::string encoding;
  std::string lacks;             // What a player will miss in it, if anything.
  bool capital_nouns = false;    // So a capital does not mark a name.
  bool vowelless_words = false;  // Otherwise a word with no vowel is an abbreviation, such as KG.
  bool expand = false;           // It holds Hunspell stems, which unmunch turns into words.
};

struct Language {
  std::string name;
  std::string tiles;
  std::vector<std::string> other_names;
  std::vector<std::string> lexicons;  // Without the number of the edition.
  std::optional<int> exchange_minimum;
  std::optional<SystemList> list;
};

std::span<const Language> languages();

// These ignore case, and give null for a name that is not in the table.
const Language* language_named(std::string_view name);
// Of a lexicon or a word list, such as "FRA24", "french" or "ODS8 with meanings".
const Language* language_of_lexicon(std::string_view name);

}  // namespace wordhall
