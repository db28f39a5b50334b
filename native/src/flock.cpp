// The entry point of the flock's kernels.
#include "bustle/flock_layout.h"
#include "dispatch.h"
#include "flock/call.h"
#include "kernel.h"

BUSTLE_TABLES(FlockKernel, flock_kernels)

int32_t bustle_flock_run([[maybe_unused]] int32_t isa, int32_t kernel, int64_t parameters,
                         int64_t birds, int64_t scratch, int32_t count, int32_t cells, int32_t from,
                         int32_t to) {
  const bustle::FlockKernel* kernels = BUSTLE_TABLE_FOR(isa, flock_kernels);
  if (kernels == nullptr || kernel < 0 || kernel >= FLOCK_KERNELS) return -1;
  if (count > 0) {
    kernels[kernel]({bustle::at_address<int32_t>(parameters), bustle::at_address<int32_t>(birds),
                     bustle::at_address<int32_t>(scratch), count, cells, from, to});
  }
  return 0;
}
