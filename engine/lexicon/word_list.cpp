#include "engine/lexicon/word_list.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "engine/base/blob.hpp"

namespace wordhall {

void WordList::add(WordView word, Tier tier) {
  assert(word.size() >= kMinWordLength && word.size() <= kMaxWordLength);
  sorted_ = false;
  entries_.push_back({.offset = static_cast<std::uint32_t>(letters_.size()),
                      .length = static_cast<std::uint8_t>(word.size()),
                      .tier = tier});
  letters_.insert(letters_.end(), word.begin(), word.end());
}

void WordList::sort() {
  if (std::exchange(sorted_, true)) return;
  const auto key = [this](const Entry& entry) { return bytes_of(view(entry)); };
  // Subtracting one wraps the unrated tier round to last.
  const auto obscurity = [](const Entry& entry) {
    return static_cast<std::uint8_t>(static_cast<int>(entry.tier) - 1);
  };
  // Lists arrive nearly sorted, which suits a merge sort.
  std::ranges::stable_sort(entries_, [&](const Entry& a, const Entry& b) {
    const int order = key(a).compare(key(b));
    return order != 0 ? order < 0 : obscurity(a) < obscurity(b);
  });
  const auto repeats = std::ranges::unique(entries_, {}, key);
  entries_.erase(repeats.begin(), repeats.end());
}

void WordList::remove(const WordList& unwanted) {
  std::erase_if(entries_, [&](const Entry& entry) {
    return std::ranges::binary_search(unwanted.entries_, bytes_of(view(entry)), {},
                                      [&](const Entry& e) { return bytes_of(unwanted.view(e)); });
  });
}

}  // namespace wordhall
