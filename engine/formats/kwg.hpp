#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/base/result.hpp"
#include "engine/lexicon/word_list.hpp"
#include "engine/tiles/tile_set.hpp"

// KWG, the word graph of wolges, Macondo and MAGPIE. KLV files hold one too.
namespace wordhall {

struct KwgNode {
  std::uint32_t bits;

  [[nodiscard]] Letter tile() const { return static_cast<Letter>(bits >> 24); }
  [[nodiscard]] bool accepts() const { return has_bit(bits, 23); }
  [[nodiscard]] bool is_last_sibling() const { return has_bit(bits, 22); }
  [[nodiscard]] std::uint32_t first_child() const { return bits & ((1U << 22) - 1); }
};

// Checks that a walk cannot leave the array or the alphabet.
Result<> check_kwg(std::span<const KwgNode> nodes, const TileSet& tiles);

// Adds the words to `words`, and returns how many it left out for being a single tile.
Result<int> read_kwg(std::string_view bytes, const TileSet& tiles, Tier tier, WordList& words,
                     std::size_t most_words = kMaxWords);

}  // namespace wordhall
