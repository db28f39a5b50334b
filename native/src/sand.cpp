// The entry point of the sand kernels.
#include "bustle/sand.h"

int32_t bustle_sand_run(int32_t, int32_t, int64_t, int64_t, int32_t, int32_t, int32_t, int32_t) {
  return -1;
}
