#pragma once

#include <cstdint>

namespace wordhall {

// Spreads every bit of a number over all 64 (the SplitMix64 finaliser).
constexpr std::uint64_t scrambled(std::uint64_t number) {
  number = (number ^ (number >> 30)) * 0xBF58476D1CE4E5B9;
  number = (number ^ (number >> 27)) * 0x94D049BB133111EB;
  return number ^ (number >> 31);
}

// For sampling, where speed matters and nobody gains by guessing the next draw. Each stream of a
// seed is independent, so work can be shared among threads in any way.
class QuickRandom {
 public:
  QuickRandom(std::uint64_t seed, std::uint64_t stream)
      : state_(scrambled(scrambled(seed + kStep) + stream)) {}

  // In [0, bound).
  int below(int bound) { return static_cast<int>(((next() >> 32) * bound) >> 32); }
  // In [0, 1).
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  std::uint64_t next() { return scrambled(state_ += kStep); }

  std::uint64_t state_;
};

}  // namespace wordhall
