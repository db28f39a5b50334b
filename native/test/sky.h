// A flock's tables, between guard pages.
#ifndef BUSTLE_TEST_SKY_H
#define BUSTLE_TEST_SKY_H

#include "bustle/flock_layout.h"
#include "room.h"

struct Sky {
  static constexpr int32_t kCells = FLOCK_MIN_CELLS;

  explicit Sky(size_t size)
      : count(static_cast<int32_t>(size)),
        birds(size * BIRD_WORDS),
        scratch(size * FLOCK_SCRATCH_PER_BIRD + size_t{kCells + 1} * FLOCK_SCRATCH_PER_CELL) {}

  int32_t run(int32_t isa, int32_t kernel) const {
    return bustle_flock_run(isa, kernel, reinterpret_cast<int64_t>(parameters.data),
                            reinterpret_cast<int64_t>(birds.data),
                            reinterpret_cast<int64_t>(scratch.data), count, kCells, 0, count);
  }

  int32_t count;
  Guarded parameters{FLOCK_PARAMETERS};
  Guarded birds;
  Guarded scratch;
};

#endif
