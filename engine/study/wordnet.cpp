#include "engine/study/wordnet.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace wordhall {
namespace {

// The rest of the line that begins with that word. The lines are in order of their bytes.
std::string_view entry_in(std::string_view lines, std::string_view word) {
  while (!lines.empty()) {
    const std::size_t start = lines.substr(0, lines.size() / 2).rfind('\n') + 1;
    std::string_view after = lines.substr(start);
    const std::string_view line = text::take_line(after);
    const std::string_view key = line.substr(0, line.find(' '));
    if (key == word) return line.substr(key.size());
    lines = key < word ? after : lines.substr(0, start);
  }
  return {};
}

struct Ending {
  std::size_t part = 0;
  std::string_view inflected;
  std::string_view root;
};

// NOLINTBEGIN(modernize-use-designated-initializers): a table.
constexpr std::array<Ending, 25> kEndings = {
    {{0, "s", ""},      {0, "ses", "s"}, {0, "xes", "x"},   {0, "zes", "z"},  {0, "ches", "ch"},
     {0, "shes", "sh"}, {0, "oes", "o"}, {0, "men", "man"}, {0, "ies", "y"},  {1, "s", ""},
     {1, "ies", "y"},   {1, "es", ""},   {1, "ed", "e"},    {1, "ed", ""},    {1, "ied", "y"},
     {1, "ing", "e"},   {1, "ing", ""},  {1, "ying", "ie"}, {2, "er", "e"},   {2, "er", ""},
     {2, "ier", "y"},   {2, "est", "e"}, {2, "est", ""},    {2, "iest", "y"}, {2, "ly", ""}}};
// NOLINTEND(modernize-use-designated-initializers)

}  // namespace

std::string_view WordNet::gloss(std::string_view word, std::size_t part) const {
  const std::vector<std::string_view> fields =
      text::tokens(entry_in(files_[part].index.bytes(), word));
  // After the part of speech comes the number of senses, whose places in the data end the line.
  const int senses = fields.size() > 1 ? text::to_int(fields[1]).value_or(0) : 0;
  const std::string_view data = files_[part].data.bytes();
  for (const std::string_view place :
       std::span(fields).last(std::clamp<std::size_t>(senses, 0, fields.size()))) {
    std::string_view rest =
        data.substr(std::min<std::size_t>(text::to_int(place).value_or(-1), data.size()));
    const std::string_view line = text::take_line(rest);
    const std::size_t bar = line.find(" | ");
    // A name has a capital there, and an adjective may have a marker such as (p).
    const auto is_word = [&](std::string_view token) {
      return token.substr(0, token.find('(')) == word;
    };
    if (bar == std::string_view::npos ||
        std::ranges::none_of(text::tokens(line.substr(0, bar)), is_word))
      continue;
    const std::string_view meaning = line.substr(bar + 3, line.find('"', bar) - bar - 3);
    return meaning.substr(0, meaning.find_last_not_of(" ;:") + 1);
  }
  return {};
}

std::vector<std::string> WordNet::listed_roots(std::string_view word, std::size_t part) const {
  const auto roots = text::tokens(entry_in(files_[part].exceptions.bytes(), word));
  return {roots.begin(), roots.end()};
}

std::vector<std::string> WordNet::regular_roots(std::string_view word, std::size_t part) {
  std::vector<std::string> roots;
  for (const Ending& ending : kEndings) {
    if (ending.part != part || !word.ends_with(ending.inflected) || word.ends_with("ss")) continue;
    roots.emplace_back(word.substr(0, word.size() - ending.inflected.size())).append(ending.root);
  }
  return roots;
}

}  // namespace wordhall
