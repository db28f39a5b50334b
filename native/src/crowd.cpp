// The entry point of the crowd's kernels.
#include "bustle/crowd_layout.h"
#include "dispatch.h"
#include "kernel.h"

BUSTLE_TABLES(CrowdKernel, crowd_kernels)

int32_t bustle_crowd_run([[maybe_unused]] int32_t isa, int32_t kernel, int64_t frame,
                         int64_t scratch, int32_t from, int32_t to) {
  const bustle::CrowdKernel* kernels = BUSTLE_TABLE_FOR(isa, crowd_kernels);
  if (kernels == nullptr || kernel < 0 || kernel >= CROWD_KERNELS) return -1;
  return kernels[kernel](bustle::at_address<const int64_t>(frame),
                         bustle::at_address<int32_t>(scratch), from, to);
}
