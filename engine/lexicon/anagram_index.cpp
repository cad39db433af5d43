#include "engine/lexicon/anagram_index.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "engine/lexicon/sections.hpp"

namespace wordhall {

class ShelfBuilder {
 public:
  ShelfBuilder(const WordList& words, std::size_t length) {
    for (std::size_t position = 0; position < words.size(); ++position) {
      const WordView word = words[position];
      if (word.size() != length) continue;
      Entry entry;
      for (int i = 0; const Letter letter : word) {
        entry.key += key_of(letter);
        entry.letters.insert(letter);
        if (length <= PackedWord::kMaxLength) {
          entry.word = entry.word | PackedWord::letter_at(i++, letter);
        }
      }
      entries_.push_back(entry);
    }
    std::ranges::stable_sort(entries_, {}, &Entry::key);
  }

  [[nodiscard]] std::vector<std::uint64_t> filter() const {
    std::vector<std::uint64_t> cells(cells_for(entries_.size()));
    for (const Entry& entry : entries_) {
      cells[Shelf::slot(entry.key, cells.size())] |= Shelf::filter_bits(entry.key);
    }
    return cells;
  }

  [[nodiscard]] std::vector<std::uint64_t> completions() const {
    std::size_t pairs = 0;
    for (const Entry& entry : entries_) pairs += entry.letters.size();
    std::vector<std::uint64_t> cells(cells_for(pairs));
    for (const Entry& entry : entries_) {
      for (const Letter letter : entry.letters) {
        const AnagramKey rest = entry.key - key_of(letter);
        for (const int which : {1, 2, 3}) {
          cells[Shelf::slot(rest, cells.size())] |=
              std::rotl(LetterSet::of(letter).bits(), Shelf::place(rest, which));
        }
      }
    }
    return cells;
  }

  [[nodiscard]] std::uint64_t homes() const { return (5 * entries_.size() / 2) + 1; }

  // Slots grow with the key, and the words are sorted by it, so each goes in its home or next in
  // line.
  [[nodiscard]] std::vector<PackedWord> words() const {
    std::vector<PackedWord> words;
    words.reserve(homes() + entries_.size());
    for (const Entry& entry : entries_) {
      words.resize(std::max(words.size(), Shelf::slot(entry.key, homes())));
      words.push_back(entry.word | PackedWord::tag(entry.key));
    }
    words.resize(std::max(words.size(), homes()) + 1);
    return words;
  }

 private:
  using Shelf = AnagramIndex::Shelf;

  struct Entry {
    AnagramKey key = 0;
    LetterSet letters;
    PackedWord word;
  };

  // About 21 bits an entry lets through under 1% of what is absent.
  static std::size_t cells_for(std::size_t entries) { return (entries / 3) + 64; }

  std::vector<Entry> entries_;
};

std::string AnagramIndex::build(const WordList& words) {
  std::string bytes;
  for (int length = kMinWordLength; length <= kMaxLength; ++length) {
    const ShelfBuilder shelf(words, length);
    append_section(bytes, bytes_of(shelf.filter()));
    if (length > PackedWord::kMaxLength) continue;
    append_section(bytes, bytes_of(shelf.completions()));
    append_section(bytes, bytes_of(std::array{shelf.homes()}));
    append_section(bytes, bytes_of(shelf.words()));
  }
  return bytes;
}

Result<AnagramIndex> AnagramIndex::open(std::string_view bytes) {
  bool whole = true;
  const auto take = [&]<class T>(std::span<const T>& table, std::size_t least) {
    const auto section = take_section(bytes);
    table = view_as<T>(section.value_or(""));
    whole = whole && section && table.size() >= least;
  };
  AnagramIndex index;
  for (int length = kMinWordLength; length <= kMaxLength; ++length) {
    Shelf& shelf = index.shelves_[length];
    take(shelf.filter_, 1);
    if (length > PackedWord::kMaxLength) continue;
    take(shelf.completions_, 1);
    std::span<const std::uint64_t> homes;
    take(homes, 1);
    take(shelf.words_, 1);
    whole = whole && homes.front() < shelf.words_.size() && shelf.words_.back().empty();
    if (whole) shelf.homes_ = homes.front();
  }
  if (!whole) return fail("bad-dictionary", "its anagram index is cut short");
  return index;
}

}  // namespace wordhall
