#pragma once

#include <compare>
#include <cstdint>

namespace wordhall {

// A move's worth in thousandths of a point. Integers make ties break the same way on every build.
struct Equity {
  std::int32_t millipoints = 0;

  static constexpr Equity of_points(int points) { return {points * 1000}; }
  // To the nearest thousandth. Absurd values, which only a damaged file holds, count as nothing.
  static constexpr Equity rounded(double points) {
    constexpr double kLargest = 10'000;
    const bool sane = points > -kLargest && points < kLargest;
    return {sane ? static_cast<std::int32_t>((points * 1000) + __builtin_copysign(0.5, points))
                 : 0};
  }
  // Below any real equity, with room to add to it.
  static constexpr Equity lowest() { return {INT32_MIN / 2}; }

  [[nodiscard]] constexpr double points() const { return millipoints / 1000.0; }

  constexpr Equity operator+(Equity other) const { return {millipoints + other.millipoints}; }
  constexpr Equity operator-(Equity other) const { return {millipoints - other.millipoints}; }
  constexpr Equity& operator+=(Equity other) { return *this = *this + other; }
  constexpr auto operator<=>(const Equity&) const = default;
};

}  // namespace wordhall
