#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/base/quick_random.hpp"
#include "engine/base/result.hpp"
#include "engine/lexicon/word_list.hpp"

namespace wordhall {

// A multiset of letters as the sum of a random code for each, so that joining two is one addition.
using AnagramKey = std::uint64_t;

inline constexpr std::array<AnagramKey, kLetterSlots> kLetterKeys = [] {
  std::array<AnagramKey, kLetterSlots> keys{};
  for (std::uint64_t letter = 1; letter < keys.size(); ++letter)
    keys[letter] = scrambled(letter * 0x9E3779B97F4A7C15);
  return keys;
}();

constexpr AnagramKey key_of(Letter letter) { return kLetterKeys[index(letter)]; }

// Up to ten letters, six bits each, the first lowest. The top four bits come from the word's key.
class PackedWord {
 public:
  static constexpr int kMaxLength = 10;

  constexpr PackedWord() = default;
  static constexpr PackedWord letter_at(int position, Letter letter) {
    return PackedWord(static_cast<std::uint64_t>(letter) << (6 * position));
  }

  static constexpr PackedWord tag(AnagramKey key) { return PackedWord(key << 60); }
  static constexpr PackedWord tag_mask() { return tag(15); }

  // The first `length` letters of a longer run, which is packed the same way.
  static constexpr PackedWord from_bits(std::uint64_t bits, int length) {
    return PackedWord(bits & ((1ULL << (6 * length)) - 1));
  }

  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  constexpr Letter operator[](int position) const {
    return static_cast<Letter>((bits_ >> (6 * position)) & 63U);
  }
  constexpr PackedWord operator|(PackedWord other) const { return PackedWord(bits_ | other.bits_); }
  constexpr PackedWord operator&(PackedWord other) const { return PackedWord(bits_ & other.bits_); }
  constexpr bool operator==(const PackedWord&) const = default;

 private:
  constexpr explicit PackedWord(std::uint64_t bits) : bits_(bits) {}
  std::uint64_t bits_ = 0;
};

// Finds words by their letters, in any order. Every answer may include too much and never too
// little: callers check the letters of what they get.
//
// Each word length has a shelf of its own, so the short words, which are wanted most, stay in
// cache. Longer words than a PackedWord holds get only the filter. They are most of a large
// dictionary and seldom fit a board, so the word graph spells them.
class AnagramIndex {
 public:
  static constexpr int kMaxLength = 21;
  // So many may be read from any slot of words, since the longer shelves' filters lie after them.
  static constexpr int kSlotsReadAtOnce = 4;

  class Shelf {
   public:
    // A Bloom filter that reads one 64-bit cell.
    [[nodiscard]] bool may_spell(AnagramKey key) const {
      const std::uint64_t wanted = filter_bits(key);
      return (filter_[slot(key, filter_.size())] & wanted) == wanted;
    }

    // The letters among `candidates` that may make a word with those of `key`.
    [[nodiscard]] LetterSet completions(AnagramKey key, LetterSet candidates) const {
      if (completions_.empty()) return completions_by_filter(key, candidates);
      // A Bloom filter again, testing all letters at once: a letter's bits lie at fixed
      // distances from three places that the key chooses.
      const std::uint64_t cell = completions_[slot(key, completions_.size())];
      return candidates &
             LetterSet(std::rotr(cell, place(key, 1)) & std::rotr(cell, place(key, 2)) &
                       std::rotr(cell, place(key, 3)));
    }

    // The anagrams of `key` lie between here and the next empty word, among a few others.
    [[nodiscard]] const PackedWord* words_from(AnagramKey key) const {
      return words_.data() + slot(key, homes_);
    }

    // These start to fetch what `may_spell` or `completions`, and `words_from`, will read.
    void prefetch(AnagramKey key, bool for_completions) const {
      const std::span<const std::uint64_t>& table = for_completions ? completions_ : filter_;
      __builtin_prefetch(table.data() + slot(key, table.size()));
    }
    void prefetch_words(AnagramKey key) const { __builtin_prefetch(words_from(key)); }

   private:
    friend class AnagramIndex;
    friend class ShelfBuilder;

    static constexpr std::size_t slot(AnagramKey key, std::size_t slots) {
      return ((key >> 32) * slots) >> 32;
    }
    static constexpr int place(AnagramKey key, int which) {
      return static_cast<int>((key >> (6 * which)) & 63U);
    }
    static constexpr std::uint64_t filter_bits(AnagramKey key) {
      return (1ULL << place(key, 1)) | (1ULL << place(key, 2)) | (1ULL << place(key, 3)) |
             (1ULL << place(key, 4));
    }
    [[nodiscard]] LetterSet completions_by_filter(AnagramKey key, LetterSet candidates) const {
      std::uint64_t found = 0;
      for (const Letter letter : candidates) {
        found |= static_cast<std::uint64_t>(may_spell(key + key_of(letter))) << index(letter);
      }
      return LetterSet(found);
    }

    std::span<const std::uint64_t> filter_;
    std::span<const std::uint64_t> completions_;
    std::span<const PackedWord> words_;  // Open addressing, with an empty word last.
    std::size_t homes_ = 0;              // The slots that a key can choose.
  };

  static std::string build(const WordList& words);
  // The bytes must outlive the index.
  static Result<AnagramIndex> open(std::string_view bytes);

  [[nodiscard]] const Shelf& shelf(int length) const { return shelves_[length]; }

 private:
  std::array<Shelf, kMaxLength + 1> shelves_;
};

}  // namespace wordhall
