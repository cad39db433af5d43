#pragma once

#include <cstdint>

namespace wordhall {

// Hot code is written once, with the compiler's vector types and <bit>, and compiled twice: for any
// processor (SSE2, or NEON on ARM), and on x86-64 for those with AVX2. Both give the same results.
enum class Instructions : std::uint8_t { kBest, kPortable };

template <class Work>
[[gnu::flatten]] void run_portably(Work& work) {
  work();
}

#ifdef __x86_64__
// Everything that `work` calls is inlined here, and so compiled for these instructions. That
// reaches as far as the unit does, which in the default build is a folder.
template <class Work>
[[gnu::flatten, gnu::target("avx2,fma,bmi,bmi2,popcnt")]] void run_with_avx2(Work& work) {
  work();
}
#endif

template <class Work>
void run_with([[maybe_unused]] Instructions instructions, Work work) {
#ifdef __x86_64__
  if (instructions == Instructions::kBest && __builtin_cpu_supports("avx2") &&
      __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2")) {
    run_with_avx2(work);
    return;
  }
#endif
  run_portably(work);
}

}  // namespace wordhall
