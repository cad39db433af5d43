#pragma once

#include <span>

#include "engine/base/instructions.hpp"
#include "engine/net/inputs.hpp"

namespace wordhall::net {

// Weights are whole multiples of 1/4096, and so sums are of that times an activation's unit.
inline constexpr int kWeightBits = 12;
using Sum = std::int32_t;

// A fully connected layer, used in place from the bytes of its file. Both its sizes must be even,
// and its outputs a multiple of 8.
struct Layer {
  std::span<const std::int16_t> weights;  // [pair of inputs][output][input of the pair]
  std::span<const Sum> biases;            // [set][output]
  int inputs = 0;
  int outputs = 0;

  // Sums wrap around, so any weights give the same answer with either instructions.
  void apply(const Activation* from, Sum* sums, Instructions instructions, int bias_set = 0) const;
};

inline constexpr int kLargestActivation = 8 << kActivationBits;

inline Activation rectified(Sum sum) {
  return static_cast<Activation>(std::clamp(sum >> kWeightBits, 0, kLargestActivation));
}

}  // namespace wordhall::net
