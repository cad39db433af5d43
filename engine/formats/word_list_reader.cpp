#include "engine/formats/word_list_reader.hpp"

#include <algorithm>
#include <optional>

#include <fmt/ranges.h>

#include "engine/base/text.hpp"
#include "engine/formats/list_layout.hpp"

namespace wordhall {
namespace {

using list::Casing;
using list::casing_of;

struct Entry {
  std::string_view text;
  std::string_view word;
  std::string_view rest;
  std::size_t line = 0;
};

// Yields each word as it is written.
class Entries {
 public:
  Entries(std::string_view text, const list::Layout& layout) : lines_(text), layout_(layout) {}

  std::optional<Entry> next() {
    while (taken_ == words_.size()) {
      const auto line = lines_.next();
      if (!line) return {};
      entry_ = {.text = text::trim(line->text),
                .rest = layout_.pick(line->text, words_),
                .line = line->number};
      taken_ = 0;
    }
    entry_.word = words_[taken_++];
    return entry_;
  }
  [[nodiscard]] std::size_t bytes_left() const { return lines_.bytes_left(); }

 private:
  list::Lines lines_;
  list::Layout layout_;
  Entry entry_;
  std::vector<std::string_view> words_;
  std::size_t taken_ = 0;
};

enum class Opening : std::uint8_t { kWord, kHeading, kDoubtful };

// A title or a row of column names gives itself away by being unlike the lines below it.
Opening judge_opening(const Entry& first, Entries following) {
  constexpr std::size_t kSample = 50;
  std::vector<Entry> sample;
  while (const auto entry = sample.size() < kSample ? following.next() : std::nullopt) {
    sample.push_back(*entry);
  }
  if (sample.size() < 2) return Opening::kWord;
  const auto lowered = [](const Entry& entry) { return text::lower(entry.word); };
  const auto has_rest = [](const Entry& entry) { return !entry.rest.empty(); };
  const auto same_casing = [&](const Entry& e) {
    return casing_of(e.word) == casing_of(first.word);
  };
  // Two or three lines are often in order by chance.
  const bool out_of_order = sample.size() > 2 && std::ranges::is_sorted(sample, {}, lowered) &&
                            lowered(first) > lowered(sample.front());
  const bool odd_casing =
      casing_of(first.word) != Casing::kLower && std::ranges::none_of(sample, same_casing);
  const bool odd_fields = has_rest(first) && std::ranges::none_of(sample, has_rest);
  const bool in_columns = first.text.find_first_of(",;\t") != std::string_view::npos;
  const bool reads_as_phrase = text::tokens(first.word).size() > 1 ||
                               (odd_fields && !in_columns && !first.rest.starts_with('('));

  const bool named = list::names_word_column(first.word);
  const int signs =
      (named ? 1 : 0) + (odd_casing ? 1 : 0) + (out_of_order ? 1 : 0) + (reads_as_phrase ? 1 : 0);
  if (signs >= 2 || (named && in_columns)) return Opening::kHeading;
  return signs == 1 || odd_fields ? Opening::kDoubtful : Opening::kWord;
}

// Has a digit, a sign that no spelling has, or a capital after a small letter.
bool is_garbled(std::string_view word) {
  constexpr std::string_view kOddSigns = "0123456789!#$%&*+<=>?@\\^_`{|}~";
  const auto is_hump = [](char a, char b) { return a >= 'a' && a <= 'z' && b >= 'A' && b <= 'Z'; };
  return word.find_first_of(kOddSigns) != std::string_view::npos ||
         std::ranges::adjacent_find(word, is_hump) != word.end();
}

class ListReader {
 public:
  ListReader(const Alphabet& alphabet, const ListOptions& options, WordList& words,
             ListReport& report)
      : unfolded_(alphabet.without_folding()),
        alphabet_(options.fold ? alphabet : unfolded_),
        options_(options),
        words_(words),
        report_(report) {
    for (const Letter letter : alphabet.letters()) {
      if (alphabet.is_compound(letter)) compounds_.insert(letter);
    }
  }

  bool take(const Entry& entry) {
    const std::string_view bare = list::unmarked(entry.word);
    const std::string_view field = with_replacements(bare);
    ++entries_;
    if (is_garbled(field)) note(garbled_, entry.word, entry.line);
    if (const auto reason = spell(field)) {
      note(report_[*reason], entry.word.empty() ? entry.text : entry.word, entry.line);
      if (has_digit_for_tile(field)) note(with_digits_, entry.word, entry.line);
      return false;
    }
    words_.add(word_, options_.tier);
    for (const Letter letter : word_) used_.insert(letter);
    if (bare != entry.word) note(report_.marked, entry.word, entry.line);
    const bool is_ascii = std::ranges::all_of(field, [](char c) { return (c & 0x80) == 0; });
    if (!is_ascii && !unfolded_.read_word(field)) note(report_.folded, entry.word, entry.line);
    if (!entry.rest.empty()) note(report_.more_fields, entry.rest, entry.line);
    return true;
  }

  void take_opening(const Entry& entry, Opening opening) {
    if (opening == Opening::kHeading) {
      note(report_[Skip::kHeading], entry.text, entry.line);
    } else if (take(entry) && opening == Opening::kDoubtful) {
      report_.doubts.push_back(placed(entry.word, entry.line));
    }
  }

  // What was skipped is the user's to judge, unless it shows that the whole list was misread.
  [[nodiscard]] Result<> check_losses() const {
    if (with_digits_.count > 1 && (used_ & compounds_).empty()) {
      std::vector<std::string> guess;
      for (const Letter letter : compounds_)
        guess.push_back(fmt::format("{}={}", guess.size() + 1, alphabet_.label(letter)));
      return fail("bad-list",
                  "digits seem to stand for tiles, as in {}; say for which with build-dict "
                  "--replace {}",
                  with_digits_.examples.front(), fmt::join(guess, ","));
    }
    constexpr std::size_t kFewestGarbled = 4;
    if (garbled_.count < kFewestGarbled || 2 * garbled_.count <= entries_) return {};
    return fail(
        "bad-list",
        "it is not a word list: most entries are like {}, so it may be scrambled or "
        "encoded; export its words as plain text, or see --column and --replace of build-dict",
        garbled_.examples.front());
  }

 private:
  std::string_view with_replacements(std::string_view field) {
    if (options_.replacements.empty()) return field;
    replaced_ = field;
    for (const auto& [from, to] : options_.replacements) {
      for (std::size_t at = 0; (at = replaced_.find(from, at)) != std::string::npos;
           at += to.size())
        replaced_.replace(at, from.size(),
                          casing_of(field) == Casing::kLower ? text::lower(to) : to);
    }
    return replaced_;
  }

  // Some programs number the tiles of several letters: 1ico for CHICO.
  [[nodiscard]] bool has_digit_for_tile(std::string_view field) const {
    std::string letters(field);
    const auto digits =
        std::erase_if(letters, [&](char c) { return c > '0' && c - '0' <= compounds_.size(); });
    return digits > 0 && !letters.empty() && !is_garbled(letters);
  }

  void note(ListReport::Finding& finding, std::string_view example, std::size_t line) const {
    constexpr std::size_t kExamples = 3;
    if (finding.count++ < kExamples) finding.examples.push_back(placed(example, line));
  }

  [[nodiscard]] std::string placed(std::string_view example, std::size_t line) const {
    return fmt::format("{} ({}:{})", text::quote(example), options_.source, line);
  }

  std::optional<Skip> spell(std::string_view field) {
    if (field.size() > 8UL * kMaxWordLength) return Skip::kTooLong;
    if (options_.drop_names && casing_of(field) != Casing::kLower) return Skip::kName;
    if (options_.drop_abbreviations && !field.empty() &&
        std::ranges::any_of(text::characters(field).substr(1), text::is_upper))
      return Skip::kName;
    word_.clear();
    for (const Glyph& glyph : alphabet_.read(field)) {
      if (glyph.tile.empty())
        return text::is_letter(glyph.other) ? Skip::kNoTile : Skip::kNotLetters;
      word_.push_back(glyph.tile.letter());
    }
    if (std::ssize(word_) < std::max(options_.min_length, kMinWordLength)) return Skip::kTooShort;
    if (word_.size() > kMaxWordLength) return Skip::kTooLong;
    const auto is_vowel = [&](Letter letter) { return options_.vowels.contains(letter); };
    if (!options_.vowels.empty() && std::ranges::none_of(word_, is_vowel)) return Skip::kName;
    return {};
  }

  Alphabet unfolded_;
  Alphabet alphabet_;
  const ListOptions& options_;
  WordList& words_;
  ListReport& report_;
  Word word_;
  std::string replaced_;
  LetterSet compounds_;
  LetterSet used_;
  std::size_t entries_ = 0;
  ListReport::Finding garbled_;
  ListReport::Finding with_digits_;
};

}  // namespace

std::size_t ListReport::total_skipped() const {
  std::size_t total = 0;
  for (const Finding& finding : skipped) total += finding.count;
  return total;
}

Result<> check_not_binary(std::string_view bytes) {
  const std::string_view opening = bytes.substr(0, 4096);
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(
      opening, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); }));
  if (bytes.find('\0') == std::string_view::npos &&
      (controls < 4 || 20 * controls < opening.size()))
    return {};
  return fail("bad-encoding",
              "it is binary, not a word list in UTF-8; export or unpack its words as plain text, "
              "give build-dict --encoding UTF-16 for such text, or give a KWG the ending .kwg");
}

Result<> read_word_list(std::string_view text, const Alphabet& alphabet, const ListOptions& options,
                        WordList& words, ListReport& report) {
  WH_TRY(check_not_binary(text));
  const list::Layout layout = WH_TRY(list::find_layout(text, options.column));
  if (layout.column > 0 && options.column.empty())
    report.columns.push_back(fmt::format("column {} of {}", layout.column + 1, options.source));
  ListReader reader(alphabet, options, words, report);
  Entries entries(text, layout);
  std::optional<Entry> entry = entries.next();
  for (; entry && entry->line <= layout.last_heading; entry = entries.next())
    reader.take_opening(*entry, Opening::kHeading);
  // Until the first word, any line may be a heading.
  constexpr int kMostHeadings = 10;
  const std::size_t words_before = words.size();
  const bool may_have_heading = layout.last_heading == 0 && !layout.every_column;
  for (int tried = 0;
       may_have_heading && entry && words.size() == words_before && tried < kMostHeadings;
       ++tried) {
    reader.take_opening(*entry, judge_opening(*entry, entries));
    entry = entries.next();
  }

  constexpr std::size_t kProgressStep = 1 << 16;
  for (std::size_t count = 0; entry; entry = entries.next()) {
    reader.take(*entry);
    if (words.size() > kMaxWords) {
      return fail("too-large", "a dictionary holds at most {} words", kMaxWords);
    }
    if (++count % kProgressStep == 0 && options.progress) {
      options.progress(
          1 - (static_cast<double>(entries.bytes_left()) / static_cast<double>(text.size())));
    }
  }
  return reader.check_losses();
}

}  // namespace wordhall
