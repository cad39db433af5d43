#pragma once

#include <cstdint>

namespace wordhall {

// Up to eight small numbers, largest first and padded with zeros, in one vector register. The
// compiler's vector types turn into SSE2 or NEON, which every 64-bit processor has.
class Descending {
 public:
  void insert(int value) {
    const Lanes item = Lanes{} + static_cast<std::int16_t>(value);
    const Lanes above =
        __builtin_shufflevector(lanes_, Lanes{}, 8, 0, 1, 2, 3, 4, 5, 6) | Lanes{INT16_MAX};
    const Lanes capped = above < item ? above : item;
    lanes_ = lanes_ > capped ? lanes_ : capped;
  }

  [[nodiscard]] Descending times_plus(int factor, Descending addend) const {
    addend.lanes_ += lanes_ * static_cast<std::int16_t>(factor);
    return addend;
  }

  [[nodiscard]] int operator[](int lane) const { return lanes_[lane]; }

  // Pairing largest with largest gives the greatest sum of products that any pairing can.
  [[nodiscard]] int dot(const Descending& other) const {
    int sum = 0;
    for (int lane = 0; lane < 8; ++lane) sum += lanes_[lane] * other.lanes_[lane];
    return sum;
  }

 private:
  using Lanes = std::int16_t __attribute__((vector_size(16)));
  Lanes lanes_{};
};

}  // namespace wordhall
