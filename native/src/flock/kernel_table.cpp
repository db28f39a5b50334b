#include "flock/tables.h"

namespace bustle::BUSTLE_ISA {

// In the order of the FLOCK_* numbers.
extern const FlockKernel flock_kernels[FLOCK_KERNELS] = {flock::keys, flock::sort, flock::steer};

}  // namespace bustle::BUSTLE_ISA
