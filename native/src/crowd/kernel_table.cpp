#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {

// In the order of the CROWD_* numbers.
extern const CrowdKernel crowd_kernels[CROWD_KERNELS] = {
    cell_keys, cell_sort,    reorder, waypoints,     neighbours,
    avoidance, contact_push, walls,   contact_limit, movement};

}  // namespace bustle::BUSTLE_ISA
