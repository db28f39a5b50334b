// Detection of the processor.
#include "bustle/core.h"

int32_t bustle_isa_supported([[maybe_unused]] int32_t isa) {
  bool supported = false;
#if defined(__x86_64__)
  const bool has_sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  const bool has_avx2 = has_sse4 && __builtin_cpu_supports("avx2") &&
                        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                        __builtin_cpu_supports("fma");
  const bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512f") &&
                          __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  supported = (isa == ISA_SSE4 && has_sse4) || (isa == ISA_AVX2 && has_avx2) ||
              (isa == ISA_AVX512 && has_avx512);
#elif defined(__aarch64__)
  supported = isa == ISA_NEON;
#endif
  return supported ? 1 : 0;
}

int64_t bustle_address(const uint8_t* buffer) { return reinterpret_cast<int64_t>(buffer); }
