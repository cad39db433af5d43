#include "engine/formats/word_list_reader.hpp"

#include <algorithm>
#include <optional>

#include "engine/base/text.hpp"

namespace wordhall {
namespace {

constexpr std::string_view kSeparators = " \t,;|/:";

struct Entry {
  std::string_view text;
  std::string_view word;
  std::string_view rest;
  std::size_t line = 0;
};

Entry split_entry(std::string_view line) {
  std::string_view scan = line;
  const std::size_t end = std::min(text::take_token(scan).size(), line.find_first_of(kSeparators));
  Entry entry{.text = line, .word = line.substr(0, end), .rest = line.substr(end)};
  entry.rest.remove_prefix(std::min(entry.rest.find_first_not_of(kSeparators), entry.rest.size()));
  // Spreadsheets quote their cells.
  if (entry.word.starts_with('"')) entry.word.remove_prefix(1);
  if (entry.word.ends_with('"')) entry.word.remove_suffix(1);
  return entry;
}

// Yields the lines that hold something.
class Entries {
 public:
  explicit Entries(std::string_view text) : text_(text) {}

  std::optional<Entry> next() {
    while (!text_.empty()) {
      const std::string_view line = text::trim(text::take_line(text_));
      Entry entry = split_entry(line);
      entry.line = ++line_;
      if (!line.starts_with('#') && !(entry.word.empty() && entry.rest.empty())) return entry;
    }
    return {};
  }
  [[nodiscard]] std::size_t bytes_left() const { return text_.size(); }

 private:
  std::string_view text_;
  std::size_t line_ = 0;
};

enum class Casing : std::uint8_t { kLower, kUpper, kCapitalised };

Casing casing_of(std::string_view word) {
  const std::u32string characters = text::characters(word);
  if (std::ranges::none_of(characters, text::is_upper)) return Casing::kLower;
  return std::ranges::none_of(characters, text::is_lower) ? Casing::kUpper : Casing::kCapitalised;
}

bool is_column_name(std::string_view cell) {
  std::string name = text::lower(text::trim(cell));
  std::erase(name, '"');
  return name == "word" || name == "words";
}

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
  const bool reads_as_phrase = odd_fields && !in_columns && !first.rest.starts_with('(');

  const bool named = is_column_name(first.word);
  const int signs =
      (named ? 1 : 0) + (odd_casing ? 1 : 0) + (out_of_order ? 1 : 0) + (reads_as_phrase ? 1 : 0);
  if (signs >= 2 || (named && in_columns)) return Opening::kHeading;
  return signs == 1 || odd_fields ? Opening::kDoubtful : Opening::kWord;
}

// Forms in which taking each line's first field would quietly give the wrong words.
Result<> check_shape(Entries entries) {
  const std::optional<Entry> first = entries.next();
  if (!first) return {};
  if (!entries.next() && first->rest.find_first_of(",;") != std::string_view::npos) {
    return fail("bad-list",
                "line {} is the only one and has several fields; put one word on each line",
                first->line);
  }
  if (is_column_name(first->word)) return {};
  for (const char separator : {',', ';', '\t'}) {
    const bool in_columns = first->text.find(separator) != std::string_view::npos;
    if (in_columns && std::ranges::any_of(text::split(first->rest, separator), is_column_name)) {
      return fail("bad-list",
                  "line {} names a later column as the words; move that column to the front",
                  first->line);
    }
  }
  return {};
}

class ListReader {
 public:
  ListReader(const Alphabet& alphabet, const ListOptions& options, WordList& words,
             ListReport& report)
      : unfolded_(alphabet.without_folding()),
        alphabet_(options.fold ? alphabet : unfolded_),
        options_(options),
        words_(words),
        report_(report) {}

  bool take(const Entry& entry) {
    if (const auto reason = spell(entry.word)) {
      note(report_[*reason], entry.word, entry.line);
      return false;
    }
    words_.add(word_, options_.tier);
    const bool is_ascii = std::ranges::all_of(entry.word, [](char c) { return (c & 0x80) == 0; });
    if (!is_ascii && !unfolded_.read_word(entry.word)) note(report_.folded, entry.word, entry.line);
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

 private:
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
    word_.clear();
    for (const Glyph& glyph : alphabet_.read(field)) {
      if (glyph.tile.empty())
        return text::is_letter(glyph.other) ? Skip::kNoTile : Skip::kNotLetters;
      word_.push_back(glyph.tile.letter());
    }
    if (std::ssize(word_) < std::max(options_.min_length, kMinWordLength)) return Skip::kTooShort;
    if (word_.size() > kMaxWordLength) return Skip::kTooLong;
    return {};
  }

  Alphabet unfolded_;
  Alphabet alphabet_;
  const ListOptions& options_;
  WordList& words_;
  ListReport& report_;
  Word word_;
};

}  // namespace

std::size_t ListReport::total_skipped() const {
  std::size_t total = 0;
  for (const Finding& finding : skipped) total += finding.count;
  return total;
}

Result<> read_word_list(std::string_view text, const Alphabet& alphabet, const ListOptions& options,
                        WordList& words, ListReport& report) {
  if (text.find('\0') != std::string_view::npos) {
    return fail("bad-encoding",
                "it holds zero bytes, so it is no UTF-8 word list; use --encoding UTF-16LE for "
                "such text, and the ending .kwg for a KWG");
  }
  ListReader reader(alphabet, options, words, report);
  Entries entries(text);
  WH_TRY(check_shape(entries));
  std::optional<Entry> entry = entries.next();
  // Until the first word, any line may be a heading.
  constexpr int kMostHeadings = 10;
  const std::size_t words_before = words.size();
  for (int tried = 0; entry && words.size() == words_before && tried < kMostHeadings; ++tried) {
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
  return {};
}

}  // namespace wordhall
