#include "engine/formats/list_fields.hpp"

#include <algorithm>
#include <array>

#include "engine/base/text.hpp"

namespace wordhall::list {
namespace {

constexpr std::string_view kSeparators = " \t,;|=:/";

}  // namespace

std::optional<Line> Lines::next() {
  while (!text_.empty()) {
    Line line{.text = text::take_line(text_), .number = ++number_};
    // The brackets of a JSON array.
    if (line.text.starts_with("[\"")) line.text.remove_prefix(1);
    if (line.text.ends_with("\"]")) line.text.remove_suffix(1);
    const std::string_view content = text::trim(line.text);
    if (!content.starts_with('#') && content.find_first_not_of(",;\t\" ") != std::string_view::npos)
      return line;
  }
  return {};
}

Split split_first(std::string_view line) {
  line = text::trim(line);
  std::string_view scan = line;
  std::size_t end = std::min(text::take_token(scan).size(), line.find_first_of(kSeparators));
  Split split{.first = line.substr(0, end)};
  if (const std::size_t close = line.find('"', 1);
      line.starts_with('"') && close != std::string_view::npos) {
    split.first = line.substr(1, close - 1);
    end = close + 1;
  }
  const std::string_view after = line.substr(end);
  const std::string_view gap = after.substr(0, after.find_first_not_of(kSeparators));
  split.rest = text::trim(after.substr(gap.size()));
  if (split.rest.empty()) return split;
  const std::size_t sign = gap.find_first_not_of(' ');
  split.separator = sign == std::string_view::npos ? ' ' : gap[sign];
  return split;
}

Casing casing_of(std::string_view word) {
  const std::u32string characters = text::characters(word);
  if (std::ranges::none_of(characters, text::is_upper)) return Casing::kLower;
  return std::ranges::none_of(characters, text::is_lower) ? Casing::kUpper : Casing::kMixed;
}

std::string_view unmarked(std::string_view word) {
  // Not the asterisk, which by custom marks a phony.
  constexpr std::array<std::string_view, 12> kMarks = {"#", "+", "$", "^", "~", "%",
                                                       "¢", "£", "€", "§", "†", "·"};
  constexpr std::string_view kInnerHook = kMarks.back();
  if (word.starts_with(kInnerHook)) word.remove_prefix(kInnerHook.size());
  for (;;) {
    const auto* mark = std::ranges::find_if(kMarks, [&](auto any) { return word.ends_with(any); });
    if (mark == kMarks.end()) return word;
    word.remove_suffix(mark->size());
  }
}

bool is_wordlike(std::string_view field) {
  const std::u32string characters = text::characters(unmarked(field));
  return characters.size() > 1 && std::ranges::all_of(characters, [](char32_t character) {
           return text::is_letter(character) || character == U'·';
         });
}

std::string_view headword(std::string_view field) {
  std::string_view rest = field;
  const std::string_view first = text::take_token(rest);
  if (rest.empty()) return first;
  const auto opens_with = [&](std::string_view article) { return rest.starts_with(article); };
  const bool is_gloss = !text::is_letter(text::characters(rest.substr(0, 4)).front()) ||
                        std::ranges::any_of(std::array{"a ", "an ", "the ", "to "}, opens_with) ||
                        (is_wordlike(first) && casing_of(first) == Casing::kUpper &&
                         casing_of(rest) != Casing::kUpper);
  return is_gloss ? first : field;
}

bool names_word_column(std::string_view field) {
  constexpr std::array<std::string_view, 20> kNames = {
      "word", "words",  "headword", "lemma",   "term",     "mot",     "mots",
      "wort", "wörter", "woord",    "palabra", "palabras", "paraula", "palavra",
      "ord",  "parola", "słowo",    "beseda",  "kelime",   "слово"};
  return std::ranges::count(kNames, text::lower(field)) > 0;
}

}  // namespace wordhall::list
