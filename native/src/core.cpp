// Detection of the processor, and the choice of a kernel for it.
#include "bustle/core.h"

#include "bustle/crowd_layout.h"
#include "kernel.h"

namespace bustle {

#if defined(__x86_64__)
namespace sse4 {
extern const CrowdKernel crowd_kernels[CROWD_KERNELS];
}
namespace avx2 {
extern const CrowdKernel crowd_kernels[CROWD_KERNELS];
}
namespace avx512 {
extern const CrowdKernel crowd_kernels[CROWD_KERNELS];
}
#elif defined(__aarch64__)
namespace neon {
extern const CrowdKernel crowd_kernels[CROWD_KERNELS];
}
#endif

namespace {

// Returns null when this processor, or its operating system, cannot run the instruction set.
const CrowdKernel* crowd_kernels_for([[maybe_unused]] int32_t isa) {
#if defined(__x86_64__)
  const bool has_sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  const bool has_avx2 = has_sse4 && __builtin_cpu_supports("avx2") &&
                        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                        __builtin_cpu_supports("fma");
  const bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512f") &&
                          __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  if (isa == ISA_SSE4 && has_sse4) return sse4::crowd_kernels;
  if (isa == ISA_AVX2 && has_avx2) return avx2::crowd_kernels;
  if (isa == ISA_AVX512 && has_avx512) return avx512::crowd_kernels;
#elif defined(__aarch64__)
  if (isa == ISA_NEON) return neon::crowd_kernels;
#endif
  return nullptr;
}

}  // namespace
}  // namespace bustle

int32_t bustle_isa_supported(int32_t isa) {
  return bustle::crowd_kernels_for(isa) != nullptr ? 1 : 0;
}

int64_t bustle_address(const uint8_t* buffer) { return reinterpret_cast<int64_t>(buffer); }

int32_t bustle_crowd_run(int32_t isa, int32_t kernel, int64_t frame, int64_t scratch, int32_t from,
                         int32_t to) {
  const bustle::CrowdKernel* kernels = bustle::crowd_kernels_for(isa);
  if (kernels == nullptr || kernel < 0 || kernel >= CROWD_KERNELS) return -1;
  return kernels[kernel](bustle::at_address<const int64_t>(frame),
                         bustle::at_address<int32_t>(scratch), from, to);
}
