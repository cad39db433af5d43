#pragma once

#include <bit>
#include <concepts>
#include <iterator>

namespace wordhall {

// The positions of a mask's set bits, lowest first: `for (int bit : SetBits(mask))`.
template <std::unsigned_integral Mask, class Position = int>
class SetBits {
 public:
  constexpr explicit SetBits(Mask mask) : mask_(mask) {}

  [[nodiscard]] constexpr SetBits begin() const { return *this; }
  [[nodiscard]] constexpr std::default_sentinel_t end() const { return {}; }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return mask_ == 0; }
  constexpr Position operator*() const { return static_cast<Position>(std::countr_zero(mask_)); }
  constexpr SetBits& operator++() {
    mask_ &= mask_ - 1;
    return *this;
  }

 private:
  Mask mask_;
};

template <std::unsigned_integral Mask>
constexpr bool has_bit(Mask mask, int position) {
  return ((mask >> position) & 1U) != 0;
}

}  // namespace wordhall
