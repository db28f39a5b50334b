#ifndef BUSTLE_FLOCK_CALL_H
#define BUSTLE_FLOCK_CALL_H

#include <cstdint>

namespace bustle {

// What Java hands to a flock's kernel, having checked the lengths and the range.
struct FlockCall {
  int32_t* parameters;
  int32_t* birds;
  int32_t* scratch;
  int32_t count;
  int32_t cells;
  int32_t from;
  int32_t to;
};

using FlockKernel = void (*)(const FlockCall& call);

}  // namespace bustle

#endif
