#ifndef BUSTLE_KERNEL_H
#define BUSTLE_KERNEL_H

#include <cstdint>

namespace bustle {

using CrowdKernel = int32_t (*)(const int64_t* frame, int32_t* scratch, int32_t from, int32_t to);

// Static, so that a copy compiled for one instruction set never stands in for another's.
template <typename T>
static inline T* at_address(int64_t address) {
  return reinterpret_cast<T*>(address);  // NOLINT(performance-no-int-to-ptr): Java passes numbers
}

}  // namespace bustle

#endif
