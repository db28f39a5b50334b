#include "sand/cells.h"

namespace bustle::BUSTLE_ISA {

// In the order of the SAND_*_KERNEL numbers.
extern const SandKernel sand_kernels[SAND_KERNELS] = {sand::fall,    sand::lockstep, sand::moves,
                                                      sand::lattice, sand::survey,   sand::colours,
                                                      sand::glow};

}  // namespace bustle::BUSTLE_ISA
