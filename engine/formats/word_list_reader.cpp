#include "engine/formats/word_list_reader.hpp"

#include <algorithm>
#include <optional>

#include "engine/base/text.hpp"

namespace wordhall {
namespace {

constexpr std::string_view kSeparators = " \t,;|/:";

struct Entry {
  std::string_view word;
  std::string_view rest;
  std::size_t line = 0;
};

Entry split_entry(std::string_view line) {
  std::string_view scan = line;
  const std::size_t end = std::min(text::take_token(scan).size(), line.find_first_of(kSeparators));
  Entry entry{.word = line.substr(0, end), .rest = line.substr(end)};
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
  const bool out_of_order =
      std::ranges::is_sorted(sample, {}, lowered) && lowered(first) > lowered(sample.front());
  const bool odd_casing =
      casing_of(first.word) == Casing::kCapitalised && std::ranges::none_of(sample, same_casing);
  const bool names_column = lowered(first) == "word" || lowered(first) == "words";

  if (!has_rest(first)) return names_column && odd_casing ? Opening::kHeading : Opening::kWord;
  if (odd_casing || (names_column && out_of_order)) return Opening::kHeading;
  if (std::ranges::any_of(sample, has_rest)) return Opening::kWord;
  return out_of_order ? Opening::kHeading : Opening::kDoubtful;
}

class ListReader {
 public:
  ListReader(const Alphabet& alphabet, const ListOptions& options, WordList& words,
             ListReport& report)
      : alphabet_(options.fold ? alphabet : alphabet.without_folding()),
        options_(options),
        words_(words),
        report_(report) {}

  void take(const Entry& entry) {
    if (const auto reason = spell(entry.word)) {
      note(report_[*reason], entry.word, entry.line);
      return;
    }
    words_.add(word_, options_.tier);
    if (!entry.rest.empty()) note(report_.more_fields, entry.rest, entry.line);
  }

  void note(ListReport::Finding& finding, std::string_view example, std::size_t line) const {
    constexpr std::size_t kExamples = 3;
    if (finding.count++ < kExamples) finding.examples.push_back(placed(example, line));
  }

  [[nodiscard]] std::string placed(std::string_view example, std::size_t line) const {
    return fmt::format("{} ({}:{})", text::quote(example), options_.source, line);
  }

 private:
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
  std::optional<Entry> entry = entries.next();
  if (entry && !Entries(entries).next() &&
      std::ranges::count(entry->rest, ',') + std::ranges::count(entry->rest, ';') > 0) {
    return fail("bad-list",
                "line {} is the only one and has several fields; put one word on each line",
                entry->line);
  }
  for (; entry; entry = entries.next()) {
    const Opening opening = judge_opening(*entry, entries);
    if (opening == Opening::kDoubtful)
      report.doubts.push_back(reader.placed(entry->word, entry->line));
    if (opening != Opening::kHeading) break;
    reader.note(report[Skip::kHeading], entry->word, entry->line);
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
