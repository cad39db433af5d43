#pragma once

#include <array>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

#include "engine/base/digest.hpp"

namespace wordhall {

// 256 bits from which every random choice of a game follows.
struct Secret {
  Sha256 bytes{};

  static Secret from_seed(std::uint64_t seed);
  static std::optional<Secret> from_hex(std::string_view digits);

  // An independent secret, which tells nothing about this one.
  [[nodiscard]] Secret derive(std::string_view purpose, std::uint64_t number = 0) const;

  bool operator==(const Secret&) const = default;
};

// SHA-256 of a secret and a counter: the same on every platform, and seeing some draws does not
// help to guess the others.
class Random {
 public:
  Random() = default;
  explicit Random(const Secret& secret) : secret_(secret) {}

  // Uniform in [0, bound).
  int below(int bound);

  template <class Items>
  void shuffle(Items& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

  bool operator==(const Random&) const = default;

 private:
  std::uint32_t next();

  Secret secret_;
  std::array<std::uint32_t, 8> block_{};
  std::uint64_t drawn_ = 0;
};

}  // namespace wordhall
