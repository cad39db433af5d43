#pragma once

#ifdef __x86_64__

#include <array>
#include <cstdint>
#include <utility>

#include <immintrin.h>

// The attribute for a function that uses any of this. Ask `is_supported` before calling one.
#define WH_AVX512 gnu::target("avx512f,avx512cd,avx512vpopcntdq,bmi,bmi2,popcnt")

// What the compiler's vector types lack, for sixteen numbers at once. The masked intrinsics stand
// in for the plain ones, about which GCC 12 warns.
// NOLINTBEGIN(portability-simd-intrinsics)
namespace wordhall::avx512 {

using Lanes = std::uint32_t __attribute__((vector_size(64)));
using LaneSet = __mmask16;

inline constexpr std::size_t kLanes = 16;
inline constexpr LaneSet kAllLanes = 0xFFFF;
inline constexpr Lanes kLaneNumbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

inline bool is_supported() {
  return __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512cd");
}

[[WH_AVX512]] inline __m512i raw(Lanes lanes) { return reinterpret_cast<__m512i>(lanes); }
[[WH_AVX512]] inline Lanes lanes_of(__m512i raw) { return reinterpret_cast<Lanes>(raw); }

[[WH_AVX512]] inline Lanes load(const std::uint32_t* from) {
  return lanes_of(_mm512_loadu_si512(from));
}

// Writes the chosen lanes side by side, and rubbish in the rest of sixteen places.
[[WH_AVX512]] inline void store_packed(std::uint32_t* to, LaneSet chosen, Lanes values) {
  _mm512_storeu_si512(to, _mm512_mask_compress_epi32(raw(values), chosen, raw(values)));
}

// Zero in the other lanes.
[[WH_AVX512]] inline Lanes only(LaneSet chosen, Lanes values) {
  return lanes_of(_mm512_maskz_mov_epi32(chosen, raw(values)));
}

[[WH_AVX512]] inline LaneSet nonzero(LaneSet among, Lanes values) {
  return _mm512_mask_test_epi32_mask(among, raw(values), raw(values));
}

[[WH_AVX512]] inline Lanes popcount(Lanes values) {
  return lanes_of(_mm512_popcnt_epi32(raw(values)));
}

[[WH_AVX512]] inline Lanes highest_bit(Lanes values) {
  return 31 - lanes_of(_mm512_lzcnt_epi32(raw(values)));
}

// Both of these ignore an index's higher bits.
[[WH_AVX512]] inline Lanes look_up(Lanes table, Lanes indexes) {
  return lanes_of(_mm512_maskz_permutexvar_epi32(kAllLanes, raw(indexes), raw(table)));
}
[[WH_AVX512]] inline Lanes look_up(const std::array<std::uint32_t, 2 * kLanes>& table,
                                   Lanes indexes) {
  return lanes_of(
      _mm512_permutex2var_epi32(raw(load(table.data())), raw(indexes), raw(load(&table[kLanes]))));
}

// The first and second halves of the items at those indexes.
template <class Item>
  requires(sizeof(Item) == 8)
[[WH_AVX512]] std::pair<Lanes, Lanes> gather_halves(const Item* items, Lanes indexes) {
  const __m256i first = _mm512_maskz_extracti64x4_epi64(0xF, raw(indexes), 0);
  const __m256i last = _mm512_maskz_extracti64x4_epi64(0xF, raw(indexes), 1);
  const __m512i low = _mm512_mask_i32gather_epi64(__m512i{}, 0xFF, first, items, 8);
  const __m512i high = _mm512_mask_i32gather_epi64(__m512i{}, 0xFF, last, items, 8);
  return {lanes_of(_mm512_permutex2var_epi32(low, raw(2 * kLaneNumbers), high)),
          lanes_of(_mm512_permutex2var_epi32(low, raw((2 * kLaneNumbers) + 1), high))};
}

}  // namespace wordhall::avx512
// NOLINTEND(portability-simd-intrinsics)

#endif
