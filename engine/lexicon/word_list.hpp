#pragma once

#include <cstdint>
#include <vector>

#include "engine/tiles/tile.hpp"

namespace wordhall {

inline constexpr int kMinWordLength = 2;
inline constexpr int kMaxWordLength = 64;
inline constexpr std::size_t kMaxWords = 20'000'000;

// How familiar a word is, on SCOWL's scale: 10 is everyday, 80 is obscure.
enum class Tier : std::uint8_t { kUnrated = 0 };

// Words on their way into a dictionary, packed so that millions fit.
class WordList {
 public:
  void add(WordView word, Tier tier = Tier::kUnrated);

  // Sorts by letter number. A repeated word stays once, with its most familiar tier.
  void sort();
  // Both lists must be sorted.
  void remove(const WordList& unwanted);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] WordView operator[](std::size_t position) const { return view(entries_[position]); }
  [[nodiscard]] Tier tier(std::size_t position) const { return entries_[position].tier; }

 private:
  struct Entry {
    std::uint32_t offset;
    std::uint8_t length;
    Tier tier;
  };

  [[nodiscard]] WordView view(const Entry& entry) const {
    return {letters_.data() + entry.offset, entry.length};
  }

  std::vector<Letter> letters_;
  std::vector<Entry> entries_;
  bool sorted_ = true;
};

}  // namespace wordhall
