#ifndef BUSTLE_SAND_AREA_H
#define BUSTLE_SAND_AREA_H

#include <cstdint>

namespace bustle {

// Columns [left, right) of rows [top, bottom).
struct SandArea {
  int32_t left;
  int32_t right;
  int32_t top;
  int32_t bottom;
};

using SandKernel = void (*)(const int64_t* frame, uint8_t* output, SandArea area);

}  // namespace bustle

#endif
