#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/base/bits.hpp"

namespace wordhall {

// A position in an Alphabet, counted from 1 as in KWG and KLV files. On a rack, 0 is the blank.
enum class Letter : std::uint8_t {};

inline constexpr Letter kBlank{0};
inline constexpr int kMaxLetters = 40;

// Tables indexed by letter have a slot for every six-bit value, so no stored word can overrun one.
inline constexpr int kLetterSlots = 64;

constexpr int index(Letter letter) { return static_cast<int>(letter); }

using Word = std::vector<Letter>;
using WordView = std::span<const Letter>;

// A set in which letters 32 apart share a bit, for tests that may let too much through.
using FoldedLetters = std::uint32_t;

class LetterSet {
 public:
  constexpr LetterSet() = default;
  constexpr explicit LetterSet(std::uint64_t bits) : bits_(bits) {}

  static constexpr LetterSet of(Letter letter) { return LetterSet(1ULL << index(letter)); }
  static constexpr LetterSet from(Letter first) { return LetterSet(~0ULL << index(first)); }
  static constexpr LetterSet first(int letters) { return LetterSet(((1ULL << letters) - 1) << 1); }

  static constexpr LetterSet unfolded(FoldedLetters folded) {
    return LetterSet(folded * 0x1'0000'0001ULL);
  }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr FoldedLetters folded() const {
    return static_cast<FoldedLetters>(bits_ | (bits_ >> 32));
  }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool contains(Letter letter) const {
    return has_bit(bits_, index(letter));
  }
  constexpr void insert(Letter letter) { bits_ |= of(letter).bits_; }
  constexpr void erase(Letter letter) { bits_ &= ~of(letter).bits_; }

  constexpr LetterSet operator&(LetterSet other) const { return LetterSet(bits_ & other.bits_); }
  constexpr LetterSet operator|(LetterSet other) const { return LetterSet(bits_ | other.bits_); }
  constexpr LetterSet& operator&=(LetterSet other) { return *this = *this & other; }
  constexpr LetterSet& operator|=(LetterSet other) { return *this = *this | other; }
  constexpr bool operator==(const LetterSet&) const = default;

  [[nodiscard]] constexpr auto begin() const { return SetBits<std::uint64_t, Letter>(bits_); }
  [[nodiscard]] constexpr auto end() const { return begin().end(); }

 private:
  std::uint64_t bits_ = 0;
};

// What a square holds: nothing, a letter's own tile, or a blank that stands for a letter.
class Tile {
 public:
  constexpr Tile() = default;
  constexpr explicit Tile(Letter letter) : code_(static_cast<std::uint8_t>(letter)) {}
  static constexpr Tile blank_as(Letter letter) {
    Tile tile(letter);
    tile.code_ |= kBlankFlag;
    return tile;
  }

  [[nodiscard]] constexpr bool empty() const { return code_ == 0; }
  [[nodiscard]] constexpr bool is_blank() const { return (code_ & kBlankFlag) != 0; }
  [[nodiscard]] constexpr Letter letter() const { return static_cast<Letter>(code_ & ~kBlankFlag); }
  // The tile as it was on the rack.
  [[nodiscard]] constexpr Letter face() const { return is_blank() ? kBlank : letter(); }

  constexpr auto operator<=>(const Tile&) const = default;

 private:
  static constexpr std::uint8_t kBlankFlag = 0x80;
  std::uint8_t code_ = 0;
};

}  // namespace wordhall
