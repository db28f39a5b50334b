// The entry point of the sand kernels.
#include "bustle/sand.h"

#include "dispatch.h"
#include "kernel.h"
#include "sand/area.h"

BUSTLE_TABLES(SandKernel, sand_kernels)

int32_t bustle_sand_run([[maybe_unused]] int32_t isa, int32_t kernel, int64_t frame, int64_t output,
                        int32_t left, int32_t right, int32_t top, int32_t bottom) {
  const bustle::SandKernel* kernels = BUSTLE_TABLE_FOR(isa, sand_kernels);
  if (kernels == nullptr || kernel < 0 || kernel >= SAND_KERNELS) return -1;
  kernels[kernel](bustle::at_address<const int64_t>(frame), bustle::at_address<uint8_t>(output),
                  {left, right, top, bottom});
  return 0;
}
