// What every shader shares: the planes, the program's tables and the dice.
// Planes are the host's, byte for byte. Those that move with a cell are numbered from 0.
const int CODES = 0;
const int FLAGS = 1;
const int PITCH = STRIDE / 4;
const int ROW_WORDS = (STRIDE - SAND_ALIGN) / 4;

layout(std430, binding = TABLES_BINDING) readonly buffer Tables { int tables[]; };
layout(std430, binding = START_BINDING) buffer Start { uint start[]; };
layout(std430, binding = PLANES_BINDING) SHARING buffer Plane { uint words[]; } planes[PLANES];

uniform int tickKey;
uniform int tick;

// Hides a loop's length. Unrolled at every write of a rule, loops take a driver long to compile.
uniform int zero = 0;

int indexOf(int x, int y) { return (y + SAND_REACH) * STRIDE + SAND_ALIGN + x; }

int offset(int place, int turn) { return tables[SAND_OFFSETS + place * SAND_TURNS + turn]; }

int byteOf(uint word, int at) { return int(word >> 8 * (at & 3) & 255u); }

int read(int plane, int at) { return byteOf(planes[plane].words[at >> 2], at); }

int codeAt(int at) { return read(CODES, at); }

int startAt(int at) { return byteOf(start[at >> 2], at); }

bool inSet(int set, int code) { return (tables[SETS + 8 * set + (code >> 5)] >> (code & 31) & 1) != 0; }

// Other threads may be writing the rest of the word.
void write(int plane, int at, int value) {
  atomicAnd(planes[plane].words[at >> 2], ~(255u << 8 * (at & 3)));
  atomicOr(planes[plane].words[at >> 2], uint(value) << 8 * (at & 3));
}

uint hash(uint value) {
  uint h = (value ^ value >> 16) * 0x7FEB352Du;
  h = (h ^ h >> 15) * 0x846CA68Bu;
  return h ^ h >> 16;
}

uint hash(uint key, int added) { return hash(key + uint(added)); }

uint keyFor(int salt) { return hash(uint(tickKey), salt); }

uint below(uint draw, uint bound) {
  uint high;
  uint low;
  umulExtended(draw, bound, high, low);
  return high;
}

// Which class of columns comes at a position in a row's order.
int columnClass(int y, int period, int position) {
  uint draw = hash(keyFor(SAND_COLUMNS_SALT), y);
  int stride = 1 + int(draw >> 16) % (period - 1);
  if (period == 9 && stride % 3 == 0) {
    stride = stride == 3 ? 1 : 8;
  }
  return (int(draw & 0xFFFFu) + position * stride) % period;
}

void create(int at, int code) {
  write(CODES, at, code);
  write(FLAGS, at, tables[SAND_TRAITS_OF + code] | SAND_MARKS);
  int fade = int(below(hash(keyFor(SAND_FRESH_SALT), at), uint(SAND_FULL + 1)));
  for (int plane = FLAGS + 1; plane < PLANES + zero; plane++) {
    write(plane, at, plane == OPACITY ? SAND_FULL : plane == FADE ? fade : 0);
  }
}

// Waits until the work group has finished a step, and can see its writes.
#define JOIN() groupMemoryBarrier(); barrier()
