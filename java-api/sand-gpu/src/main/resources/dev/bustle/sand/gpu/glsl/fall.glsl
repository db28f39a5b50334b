// A thread climbs four columns, carrying the cells under the ones that it looks at.
layout(local_size_x = 32) in;

// It takes FALL_ROWS rows, up from this one.
uniform int ground;

// Rows are fetched in batches, as there are too few threads to hide a wait for each.
const int BATCH = PLANES > 4 ? 8 : 16;

uint fallingByRule(uint candidates, uint upper, uint lower) {
  uint falls = 0u;
  for (uint rest = candidates; rest != 0u; rest &= rest - 1u) {
    int lane = findLSB(rest) >> 3;
    int under = byteOf(lower, lane);
    if (under != SAND_OUTSIDE && inSet(tables[SAND_FALL_SET_OF + byteOf(upper, lane)], under)) {
      falls |= 128u << 8 * lane;
    }
  }
  return falls;
}

// Past the top it stays in the wall, which never falls.
int wordAt(int y) { return (indexOf(0, max(y, -1)) >> 2) + int(gl_GlobalInvocationID.x); }

void main() {
  if (int(gl_GlobalInvocationID.x) >= ROW_WORDS) {
    return;
  }
  uint lower[PLANES];
  for (int plane = 0; plane < PLANES; plane++) {
    lower[plane] = planes[plane].words[wordAt(ground)];
  }
  int bottom = ground;
  for (; bottom > max(ground - FALL_ROWS, 0); bottom -= BATCH) {
    uint batch[BATCH * PLANES];
    for (int row = 0; row < BATCH; row++) {
      for (int plane = 0; plane < PLANES; plane++) {
        batch[row * PLANES + plane] = planes[plane].words[wordAt(bottom - 1 - row)];
      }
    }
    for (int row = 0; row < BATCH; row++) {
      uint codes = batch[row * PLANES + CODES];
      uint flags = batch[row * PLANES + FLAGS] & ~each(SAND_MARKS);
      uint free = ~has(lower[FLAGS], SAND_MOVED);
      uint hoisted =
          HOISTS ? fallingByRule(has(flags, SAND_HOISTED) & free, codes, lower[CODES]) : 0u;
      uint sinks =
          has(flags, SAND_FALLS) & has(flags | lower[FLAGS], SAND_FLUID) & less(lower[CODES], codes);
      uint falls = sinks & free | hoisted;
      // Air is left unmarked, so the next cell up may fall into it.
      uint risen = falls & ~same(lower[CODES], each(AIR));
      lower[FLAGS] |= pick(risen, each(SAND_MOVED), 0u);
      flags |= pick(falls, each(SAND_MOVED), 0u) | pick(hoisted, each(SAND_MARKS), 0u);
      for (int plane = 0; plane < PLANES; plane++) {
        uint upper = plane == FLAGS ? flags : batch[row * PLANES + plane];
        planes[plane].words[wordAt(bottom - row)] = pick(falls, upper, lower[plane]);
        lower[plane] = pick(falls, lower[plane], upper);
      }
    }
  }
  for (int plane = 0; plane < PLANES; plane++) {
    planes[plane].words[wordAt(bottom)] = lower[plane];
  }
}
