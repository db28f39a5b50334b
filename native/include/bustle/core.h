/* The entry points of the native core. They serve Bustle's Java library and are not a public API.
 *
 * A kernel is a pure function over a range. It allocates nothing, keeps no pointer, throws nothing,
 * and clamps every index that it reads from memory. The caller checks sizes and ranges. */
#ifndef BUSTLE_CORE_H
#define BUSTLE_CORE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Instruction sets, in rising order of preference. */
enum { ISA_SSE4 = 0, ISA_AVX2 = 1, ISA_AVX512 = 2, ISA_NEON = 3, ISA_COUNT = 4 };

/* Returns 1 when the library holds kernels for the instruction set and this processor runs them. */
int32_t bustle_isa_supported(int32_t isa);

/* Returns the address of a buffer, so that later calls pass only primitives. */
int64_t bustle_address(const uint8_t* buffer);

/* Runs a CROWD_* kernel of crowd_layout.h over [from, to), and returns its result. Returns -1 for
 * an unknown kernel or an unsupported instruction set. */
int32_t bustle_crowd_run(int32_t isa, int32_t kernel, int64_t frame, int64_t scratch, int32_t from,
                         int32_t to);

#ifdef __cplusplus
}
#endif

#endif
