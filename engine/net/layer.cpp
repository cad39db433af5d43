#include "engine/net/layer.hpp"

#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace wordhall::net {
namespace {

void add_portably(const Layer& layer, const Activation* from, Sum* sums) {
  const std::int16_t* weights = layer.weights.data();
  for (int input = 0; input < layer.inputs; input += 2) {
    const int first = from[input];
    const int second = from[input + 1];
    for (int output = 0; output < layer.outputs; ++output, weights += 2) {
      sums[output] = static_cast<Sum>(static_cast<std::uint32_t>(sums[output]) +
                                      static_cast<std::uint32_t>(first * weights[0]) +
                                      static_cast<std::uint32_t>(second * weights[1]));
    }
  }
}

#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics): nothing portable multiplies and adds pairs.
constexpr int kLanes = 8;

// For as many outputs as that many registers hold.
template <int Registers>
[[gnu::target("avx2")]] void add_block(const Layer& layer, const Activation* from, Sum* sums,
                                       int first) {
  using Sums = std::uint32_t __attribute__((vector_size(4 * kLanes)));
  std::array<Sums, Registers> block{};
  const std::int16_t* weights = layer.weights.data() + (2L * first);
  for (int input = 0; input < layer.inputs; input += 2, weights += 2L * layer.outputs) {
    std::int32_t pair = 0;
    std::memcpy(&pair, from + input, sizeof pair);
    const __m256i pairs = _mm256_set1_epi32(pair);
#pragma GCC unroll 8
    for (int i = 0; i < Registers; ++i) {
      const __m256i row = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(weights) + i);
      block[i] += reinterpret_cast<Sums>(_mm256_madd_epi16(pairs, row));
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < Registers; ++i) {
    __m256i* place = reinterpret_cast<__m256i*>(sums + first) + i;
    _mm256_storeu_si256(
        place, _mm256_add_epi32(_mm256_loadu_si256(place), reinterpret_cast<__m256i>(block[i])));
  }
}

[[gnu::target("avx2")]] void add_with_avx2(const Layer& layer, const Activation* from, Sum* sums) {
  int done = 0;
  for (; done + (8 * kLanes) <= layer.outputs; done += 8 * kLanes)
    add_block<8>(layer, from, sums, done);
  for (; done + (4 * kLanes) <= layer.outputs; done += 4 * kLanes)
    add_block<4>(layer, from, sums, done);
  for (; done < layer.outputs; done += kLanes) add_block<1>(layer, from, sums, done);
}
// NOLINTEND(portability-simd-intrinsics)
#endif

}  // namespace

void Layer::apply(const Activation* from, Sum* sums, [[maybe_unused]] Instructions instructions,
                  int bias_set) const {
  std::ranges::copy(biases.subspan(static_cast<std::size_t>(bias_set) * outputs, outputs), sums);
#ifdef __x86_64__
  if (instructions == Instructions::kBest && __builtin_cpu_supports("avx2")) {
    add_with_avx2(*this, from, sums);
    return;
  }
#endif
  add_portably(*this, from, sums);
}

}  // namespace wordhall::net
