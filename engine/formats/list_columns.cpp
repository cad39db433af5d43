#include "engine/formats/list_columns.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "engine/base/text.hpp"
#include "engine/formats/list_fields.hpp"

namespace wordhall::list {
namespace {

// Counts of the cells in one column.
struct Profile {
  std::size_t column = 0;
  std::size_t words = 0;
  std::size_t phrases = 0;
  std::size_t numbers = 0;
  // The rest are of its words.
  std::size_t capitals = 0;
  std::size_t capitalised = 0;
  std::size_t letters_in_order = 0;  // As in hooks and alphagrams.
  std::size_t long_words = 0;
  std::size_t distinct = 0;
  bool ascends = true;

  // Such as parts of speech.
  [[nodiscard]] bool is_labels() const { return 2 * distinct <= words; }
  [[nodiscard]] bool is_jumbles() const { return letters_in_order == words && long_words >= 3; }
  [[nodiscard]] bool may_be_jumbles() const { return 10 * letters_in_order >= 7 * words; }
  [[nodiscard]] bool is_capitals() const { return 10 * capitals >= 9 * words; }
};

Profile profile_of(const std::vector<Row>& rows, std::size_t column) {
  Profile profile{.column = column};
  std::set<std::u32string> seen;
  std::u32string previous;
  for (const Row& row : rows) {
    const std::string_view cell = column < row.size() ? headword(row[column]) : "";
    if (!is_wordlike(cell)) {
      const auto tokens = text::tokens(cell);
      profile.phrases += tokens.size() > 1 && std::ranges::any_of(tokens, is_wordlike) ? 1 : 0;
      profile.numbers += text::to_number(cell) ? 1 : 0;
      continue;
    }
    const std::u32string letters = text::characters(text::lower(unmarked(cell)));
    ++profile.words;
    profile.capitals += casing_of(cell) == Casing::kUpper ? 1 : 0;
    profile.capitalised += casing_of(cell) == Casing::kMixed ? 1 : 0;
    profile.letters_in_order += std::ranges::is_sorted(letters) ? 1 : 0;
    profile.long_words += letters.size() > 3 ? 1 : 0;
    profile.ascends &= previous < letters;
    seen.insert(previous = letters);
  }
  profile.distinct = seen.size();
  return profile;
}

// More words would be written like the first, and would not repeat as "a" and "the" do.
bool is_prose_after(const std::vector<Row>& rows, std::size_t column) {
  std::set<std::string_view> alike;
  std::size_t tokens = 0;
  std::size_t outranked = 0;
  for (const Row& row : rows) {
    if (row.size() <= column + 1) continue;
    const Casing own = casing_of(row[column]);
    const std::string_view next = row[column + 1];
    outranked +=
        own != Casing::kUpper && is_wordlike(next) && casing_of(next) == Casing::kUpper ? 1 : 0;
    for (const std::string_view token : std::span(row).subspan(column + 1)) {
      ++tokens;
      if (is_wordlike(token) && casing_of(token) == own) alike.insert(token);
    }
  }
  return 10 * alike.size() < 8 * tokens && 3 * outranked < rows.size();
}

bool could_be_the_words(const Profile& other, const Profile& chosen, std::size_t rows) {
  if (other.words <= 4 * other.phrases || other.is_jumbles()) return false;
  if (chosen.is_labels()) return true;
  if (other.is_labels() || (chosen.is_capitals() && other.capitals == 0)) return false;
  // A glossary is in the order of its words, but so is each column of several words a line.
  const bool is_key = rows >= 3 && chosen.ascends && !chosen.may_be_jumbles();
  return !is_key || other.ascends;
}

}  // namespace

std::optional<std::size_t> plain_word_column(const std::vector<Row>& rows, bool parted_by_spaces) {
  constexpr std::size_t kMostColumns = 50;
  std::size_t columns = 0;
  for (const Row& row : rows) columns = std::max(columns, std::min(row.size(), kMostColumns));
  std::vector<Profile> texts;
  for (std::size_t column = 0; column < columns; ++column) {
    const Profile profile = profile_of(rows, column);
    if (5 * (profile.words + profile.phrases) >= rows.size()) texts.push_back(profile);
  }
  if (texts.empty()) return 0;
  // Spaces cannot show that a row has no hooks.
  while (!parted_by_spaces && texts.size() > 1 && texts.front().is_jumbles())
    texts.erase(texts.begin());
  const Profile& chosen = texts.front();
  const std::span<const Profile> later = std::span(texts).subspan(1);
  if (chosen.phrases > chosen.words) return {};
  if (parted_by_spaces && !later.empty()) {
    // As in "der Hund".
    const bool repeats_before_word =
        later.size() == 1 && later[0].distinct == rows.size() && chosen.distinct < chosen.words;
    const bool is_doubtful = repeats_before_word || chosen.is_labels() ||
                             (chosen.may_be_jumbles() && chosen.long_words > 1);
    if (is_doubtful || !is_prose_after(rows, chosen.column)) return {};
    return chosen.column;
  }
  const auto is_rival = [&](const Profile& other) {
    return could_be_the_words(other, chosen, rows.size());
  };
  return std::ranges::any_of(later, is_rival) ? std::nullopt : std::optional(chosen.column);
}

bool is_header_of(const Row& row, const std::vector<Row>& others) {
  bool all_capitalised = true;
  bool stands_out = false;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const std::string_view cell = row[column];
    if (cell.empty()) continue;
    const Profile below = profile_of(others, column);
    const std::string name = text::lower(cell);
    if (name == "definition" || name == "meaning") return true;
    if (is_wordlike(cell) && !others.empty() && below.numbers == others.size()) return true;
    all_capitalised &=
        text::is_upper(text::characters(cell).front()) && text::tokens(cell).size() < 3;
    stands_out |= is_wordlike(cell) && casing_of(cell) == Casing::kMixed && below.words > 1 &&
                  below.capitalised == 0;
  }
  return all_capitalised && stands_out;
}

}  // namespace wordhall::list
