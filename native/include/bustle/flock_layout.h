/* The memory of a flock, declared once: the Java constants are generated from this file.
 *
 * Every table is an array of 32-bit words. The axes are a, b and c, and a flat flock uses a and b.
 */
#ifndef BUSTLE_FLOCK_LAYOUT_H
#define BUSTLE_FLOCK_LAYOUT_H

#include "bustle/core.h"

/* Kernels, in the order of a tick. */
enum {
  FLOCK_KEYS = 0,  /* the range is of birds */
  FLOCK_SORT = 1,  /* takes the whole flock, whatever the range */
  FLOCK_STEER = 2, /* the range is of places in the sorted order */
  FLOCK_KERNELS = 3
};

/* A bird's record. Birds stay in the order of their numbers, so no tick depends on an older sort.
 */
enum { BIRD_POSITION = 0, BIRD_ID = 3, BIRD_VELOCITY = 4, BIRD_WORDS = 8 };

/* The scratch holds, one after another: for the birds that others can see, in cell order, three
 * columns of position, the velocities in four words each, and the birds' numbers; every bird's
 * cell; its rank in that cell; the sorted order; and for each cell and one more, its first place in
 * the order and its first copy. */
enum { FLOCK_SCRATCH_PER_BIRD = BIRD_WORDS + 3, FLOCK_SCRATCH_PER_CELL = 2 };

enum {
  FLOCK_SEEN_PER_CELL = 64, /* bounds the work when all birds crowd into one spot */
  FLOCK_MIN_CELLS = 4096,   /* keeps the nine rows round a bird over 200 cells apart */
  FLOCK_FARTHEST_CELL = 65536,
  FLOCK_FARTHEST_METRES = 1000000000,
  FLOCK_MOST_SEPARATION = 4 /* times its weight */
};

/* The parameters of a tick. A pull is a rule's weight, times the acceleration, times the tick. */
enum {
  FLOCK_AXES = 0, /* integers from here */
  FLOCK_ROW_STRIDE = 1,
  FLOCK_LAYER_STRIDE = 2,
  FLOCK_NOISE_SEED = 3,
  FLOCK_CELLS_PER_METRE = 4, /* floats from here */
  FLOCK_GUSTS_PER_METRE = 5, /* 0 gives each bird its own noise */
  FLOCK_SEPARATION_RADIUS = 6,
  FLOCK_COHESION_RADIUS = 7,
  FLOCK_ALIGNMENT_RADIUS = 8,
  FLOCK_TARGET_RADIUS = 9,
  FLOCK_SEPARATION_PULL = 10,
  FLOCK_COHESION_PULL = 11,
  FLOCK_ALIGNMENT_PULL = 12,
  FLOCK_TARGET_PULL = 13,
  FLOCK_NOISE_PULL = 14,
  FLOCK_MIN_SPEED = 15,
  FLOCK_MAX_SPEED = 16,
  FLOCK_DT = 17,
  FLOCK_TARGET = 18, /* three words */
  FLOCK_PARAMETERS = 21
};

#ifdef __cplusplus
extern "C" {
#endif

/* Runs a kernel. The cells are a power of two. Returns 0, or -1 for an unknown kernel or an
 * instruction set that cannot run. */
int32_t bustle_flock_run(int32_t isa, int32_t kernel, int64_t parameters, int64_t birds,
                         int64_t scratch, int32_t count, int32_t cells, int32_t from, int32_t to);

#ifdef __cplusplus
}
#endif

#endif
