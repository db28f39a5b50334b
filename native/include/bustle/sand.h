/* The layout of a sand grid and of its rule program, and the entry point of its kernels.
 * docs/sand-engine.md says what each pass means. */
#ifndef BUSTLE_SAND_H
#define BUSTLE_SAND_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A plane holds a byte for each cell, top row first. Its stride is the width rounded up to
 * SAND_ALIGN, plus SAND_ALIGN. Cell (x, y) is at (y + SAND_REACH) * stride + SAND_ALIGN + x, and
 * the plane ends 2 * SAND_ALIGN bytes after (height + 2 * SAND_REACH) rows. The rest is
 * SAND_OUTSIDE. */
enum { SAND_ALIGN = 64, SAND_REACH = 4, SAND_MAX_SIDE = 16384, SAND_OUTSIDE = 255 };

/* Chunks have a byte each, stride / SAND_CHUNK to a row. A kernel sets SAND_ACTED for the chunk of
 * each cell that writes, or of its target. */
enum { SAND_CHUNK_SHIFT = 5, SAND_CHUNK = 32, SAND_ASLEEP = 0, SAND_AWAKE = 1, SAND_ACTED = 3 };

/* A cell's flags: six traits of its material, and two marks that last for a tick. */
enum {
  SAND_FALLS = 1,
  SAND_FLUID = 2,
  SAND_ROAMS = 4, /* it slides if it falls, and drifts if not */
  SAND_IN_LOCKSTEP = 8,
  SAND_ON_LATTICE = 16,
  SAND_HOISTED = 32, /* its rule starts with a fall */
  SAND_DONE = 64,    /* it runs no rule */
  SAND_MOVED = 128,  /* it neither moves nor is displaced */
  SAND_MARKS = SAND_DONE | SAND_MOVED
};

/* Per-cell data, each 0 to SAND_FULL. */
enum { SAND_OPACITY = 0, SAND_FADE = 1, SAND_HUE = 2, SAND_PROPERTIES = 6, SAND_FULL = 100 };

/* A frame is 64-bit words: each table's address and length in bytes, then the parameters. */
enum {
  SAND_CODES = 0, /* materials in rising order of density, those that never move last */
  SAND_FLAGS = 1,
  SAND_START = 2, /* the codes as the tick began */
  SAND_DATA = 3,  /* SAND_PROPERTIES planes */
  SAND_CHUNKS = SAND_DATA + SAND_PROPERTIES,
  SAND_LOOKUP = SAND_CHUNKS + 1,
  SAND_NODES = SAND_CHUNKS + 2,
  SAND_SETS = SAND_CHUNKS + 3,
  SAND_TABLES = SAND_CHUNKS + 4
};
enum {
  SAND_WIDTH = 2 * SAND_TABLES,
  SAND_HEIGHT = SAND_WIDTH + 1,
  SAND_PLANES = SAND_WIDTH + 2, /* a bit for each table that is a plane in use */
  SAND_KEY = SAND_WIDTH + 3,    /* a hash of the seed and the tick */
  SAND_TICK = SAND_WIDTH + 4,   /* its low 31 bits */
  SAND_PERIOD = SAND_WIDTH + 5, /* of the lattice: 3, 5, 7 or 9 */
  SAND_KEPT = SAND_WIDTH + 6,   /* the flags that the fall does not clear */
  SAND_AIR = SAND_WIDTH + 7,
  SAND_MATERIALS = SAND_WIDTH + 8,
  SAND_FRAME_WORDS = SAND_WIDTH + 9
};

/* Kernels take a rectangle whose sides are at multiples of SAND_ALIGN. */
enum {
  SAND_FALL_KERNEL = 0,
  SAND_LOCKSTEP_KERNEL = 1, /* every third row */
  SAND_MOVE_KERNEL = 2,     /* every third row */
  SAND_LATTICE_KERNEL = 3,  /* one row in each period */
  SAND_SURVEY_KERNEL = 4,   /* writes SAND_SURVEY_WORDS 64-bit words for each 64 cells */
  SAND_COLOUR_KERNEL = 5,   /* writes into an RGBA image of the whole grid */
  SAND_GLOW_KERNEL = 6,     /* the same, with glow for alpha */
  SAND_KERNELS = 7,
  SAND_SCRATCH_BYTES = 294912
};
enum {
  SAND_RESTING = 0, /* liquid that has not moved, and has no gas under it */
  SAND_LIKE_LEFT = 1,
  SAND_LIKE_BELOW = 2,
  SAND_EXPOSED = 3, /* under a lighter fluid */
  SAND_SURVEY_WORDS = 4
};

/* What a random number is for. A node's own salt is SAND_NODE_SALT or more. */
enum {
  SAND_ROLL_SALT = 1,
  SAND_DRIFT_SALT = 2,
  SAND_MIRROR_SALT = 3,
  SAND_FRESH_SALT = 4,
  SAND_PARTNER_SALT = 5,
  SAND_COLUMNS_SALT = 6,
  SAND_ROWS_SALT = 7, /* plus the kernel, or SAND_KERNELS for scripts */
  SAND_LEVEL_SALT = 15,
  SAND_PHASE_SALT = 16, /* plus 16 * (y mod period) + phase */
  SAND_NODE_SALT = 256
};

/* A place is (dy + 4) * 9 + dx + 4 with y down, or any of the nine nearest cells. Turns 0 to 7 are
 * eighths clockwise. */
enum { SAND_HERE = 40, SAND_ANYWHERE = 81, SAND_FLIP_X = 8, SAND_FLIP_Y = 9, SAND_TURNS = 16 };

/* The lookup table, in 32-bit words. The first eight parts have a word for each code. After it come
 * more numberings, each laid out as SAND_NUMBER_OF and SAND_CODE_OF are. */
enum {
  SAND_TRAITS_OF = 0,
  SAND_NUMBER_OF = 256,
  SAND_CODE_OF = 512, /* by number; SAND_OUTSIDE if no material has it */
  SAND_LOCKSTEP_OF = 768,
  SAND_LATTICE_OF = 1024,
  SAND_FALL_SET_OF = 1280,
  SAND_COLOUR_OF = 1536, /* red in the low byte, grain in the high one */
  SAND_FADED_OF = 1792,  /* the second colour, with glow in the high byte */
  SAND_GATE_OF = 2048,   /* a byte for each code: the highest roll at which it can act */
  SAND_OFFSETS = 2112,   /* by place and turn; SAND_ANYWHERE has its nine */
  SAND_PARTNERS_OF = SAND_OFFSETS + (SAND_ANYWHERE + 1) * SAND_TURNS, /* the set it reacts with */
  SAND_ALONE_FROM = SAND_PARTNERS_OF + 256, /* the lowest roll at which it needs no partner */
  SAND_LOOKUP_WORDS = SAND_ALONE_FROM + 256,
  SAND_NUMBERING_WORDS = 512
};

/* A set of codes, in bytes: 0 or 1 for each code; then, for codes below 128 and for the rest, the
 * high nibbles as bits by low nibble. */
enum { SAND_SET_NIBBLES = 256, SAND_SET_BYTES = 288 };

/* A rule is a tree of nodes, each followed by its children. The Java record Node gives each
 * operation's meaning. */
enum {
  SAND_NODE_OP = 0,
  SAND_NODE_A = 1,
  SAND_NODE_B = 2,
  SAND_NODE_OWN_SALT = 3,
  SAND_NODE_SIZE = 4, /* in nodes, its descendants included */
  SAND_NODE_WORDS = 5,
  SAND_MAX_DEPTH = 64,
  SAND_MAX_STEPS = 10000
};
enum {
  SAND_SEQUENCE = 0,
  SAND_IF = 1,
  SAND_SWAP = 2,
  SAND_COPY = 3,
  SAND_BECOME = 4,
  SAND_BECOME_NUMBER = 5,
  SAND_SET = 6,
  SAND_INCREASE = 7,
  SAND_REPEAT = 8,
  SAND_EACH_TURN = 9,
  SAND_RANDOM_TURN = 10,
  SAND_TURN = 11,
  SAND_REACT = 12,
  SAND_ALL = 13,
  SAND_ANY = 14,
  SAND_NOT = 15,
  SAND_IS = 16,
  SAND_WAS = 17,
  SAND_CHANCE = 18,
  SAND_ROLL = 19,
  SAND_ONE_IN = 20,
  SAND_EVERY = 21,
  SAND_LESS = 22,
  SAND_EQUAL = 23,
  SAND_AMONG = 24,
  SAND_CONSTANT = 25,
  SAND_MATERIAL = 26,
  SAND_MATERIAL_WAS = 27,
  SAND_PROPERTY = 28,
  SAND_COUNT = 29,
  SAND_COUNT_WAS = 30,
  SAND_RANDOM = 31,
  SAND_PLUS = 32,
  SAND_MINUS = 33,
  SAND_TIMES = 34,
  SAND_DIVIDE = 35,
  SAND_MODULO = 36,
  SAND_DIFFERENCE = 37
};

/* Runs a kernel on columns [left, right) of rows [top, bottom). Its output is also its scratch.
 * Returns 0, or -1 for an unknown kernel or an unsupported instruction set. */
int32_t bustle_sand_run(int32_t isa, int32_t kernel, int64_t frame, int64_t output, int32_t left,
                        int32_t right, int32_t top, int32_t bottom);

#ifdef __cplusplus
}
#endif

#endif
