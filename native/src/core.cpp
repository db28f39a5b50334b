// Detection of the processor.
#include "bustle/core.h"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace {

#if defined(__x86_64__)
bool has_all(uint32_t word, uint32_t bits) { return (word & bits) == bits; }

// Returns a bit for each instruction set. __builtin_cpu_supports would need a run-time library that
// Visual Studio does not link.
uint32_t detect() {
  constexpr uint32_t kAvxRegisters = 0x06;
  constexpr uint32_t kAvx512Registers = 0xe6;
  uint32_t unused = 0;
  uint32_t basic = 0;
  uint32_t extended = 0;
  uint32_t saved = 0;  // The registers that the system keeps across a switch of threads.
  __get_cpuid(1, &unused, &unused, &basic, &unused);
  __get_cpuid_count(7, 0, &unused, &extended, &unused, &unused);
  if (has_all(basic, bit_OSXSAVE)) asm volatile("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));

  const bool sse4 = has_all(basic, bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT);
  const bool avx2 = sse4 && has_all(saved, kAvxRegisters) &&
                    has_all(basic, bit_AVX | bit_FMA | bit_F16C) &&
                    has_all(extended, bit_AVX2 | bit_BMI | bit_BMI2);
  const bool avx512 = avx2 && has_all(saved, kAvx512Registers) &&
                      has_all(extended, bit_AVX512F | bit_AVX512VL | bit_AVX512DQ | bit_AVX512BW);
  return (sse4 ? 1 << ISA_SSE4 : 0) | (avx2 ? 1 << ISA_AVX2 : 0) | (avx512 ? 1 << ISA_AVX512 : 0);
}
#elif defined(__aarch64__)
uint32_t detect() { return 1 << ISA_NEON; }
#else
uint32_t detect() { return 0; }
#endif

// Asked once: every kernel's call checks it, and cpuid is slow in a virtual machine.
const uint32_t kSupported = detect();

}  // namespace

int32_t bustle_isa_supported(int32_t isa) {
  return isa >= 0 && isa < ISA_COUNT ? static_cast<int32_t>((kSupported >> isa) & 1) : 0;
}

int64_t bustle_address(const uint8_t* buffer) { return reinterpret_cast<int64_t>(buffer); }
