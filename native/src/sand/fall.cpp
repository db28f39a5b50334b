// Cells drop by one, lowest first, so a block stays solid. The twin is Fall.java.
#include "sand/cells.h"

namespace bustle::BUSTLE_ISA::sand {
namespace {

// The processor does not foresee that rows are taken upwards.
constexpr int32_t kRowsAhead = 2;

HWY_NOINLINE uint64_t falling_by_rule(const Cells& cells, int32_t at, uint64_t candidates) {
  uint64_t falls = 0;
  for (uint64_t rest = candidates; rest != 0; rest &= rest - 1) {
    const int32_t cell = at + first_lane(rest);
    const uint8_t under = cells.codes[cell + cells.stride];
    const uint8_t* set = cells.set(cells.lookup[SAND_FALL_SET_OF + cells.codes[cell]]);
    falls |= static_cast<uint64_t>(set[under] != 0 && under != SAND_OUTSIDE) << first_lane(rest);
  }
  return falls;
}

void fall_row(const Cells& cells, int32_t y, int32_t left, int32_t right) {
  const int64_t stride = cells.stride;
  const int32_t row = cells.index(0, y);
  uint8_t* codes = cells.codes + row;
  uint8_t* flags = cells.flags + row;
  uint8_t* chunks = cells.chunk_row(y);
  const int32_t carried = cells.carried_count;
  const Bytes kept = each(cells.get(SAND_KEPT));
  const Bytes air = each(cells.get(SAND_AIR));
  for (int32_t x = left; x < right; x += kCells) {
    __builtin_prefetch(codes + x - kRowsAhead * stride);
    __builtin_prefetch(flags + x - kRowsAhead * stride);
    const Bytes upper_flags = load(flags + x) & kept;
    const Bytes lower_flags = load(flags + x + stride);
    const Bytes upper = load(codes + x);
    const Bytes lower = load(codes + x + stride);
    const Bytes either = upper_flags | lower_flags;
    Some falls = has(upper_flags, SAND_FALLS) & fits(either, SAND_FLUID | SAND_MOVED, SAND_FLUID) &
                 below(lower, upper);
    Bytes fallen = upper_flags | each(SAND_MOVED);
    const Some hoisted = has(upper_flags, SAND_HOISTED);
    if (HWY_UNLIKELY(bits(hoisted) != 0)) {
      const uint64_t candidates = bits(without(hoisted, has(either, SAND_MOVED)));
      const Some by_rule = some_of(falling_by_rule(cells, row + x, candidates));
      falls = falls | by_rule;
      fallen = fallen | only(by_rule, each(SAND_DONE));
    }
    const uint64_t lanes = bits(falls);
    if (lanes == 0) {
      store(flags + x, upper_flags);
      continue;
    }
    // Air is left unmarked, so the next cell up may fall into it.
    const Bytes risen = pick(equal(lower, air), lower_flags, lower_flags | each(SAND_MOVED));
    store(flags + x, pick(falls, risen, upper_flags));
    store(flags + x + stride, pick(falls, fallen, lower_flags));
    store(codes + x, pick(falls, lower, upper));
    store(codes + x + stride, pick(falls, upper, lower));
    for (int32_t i = 0; i < carried; ++i) {
      exchange(cells.carried[i] + row + x, cells.carried[i] + row + x + stride, falls);
    }
    acted(chunks, x, lanes);
  }
}

}  // namespace

void fall(const int64_t* frame, uint8_t* /*scratch*/, SandArea area) {
  const Cells cells(frame);
  for (int32_t y = area.bottom - 1; y >= area.top; --y) fall_row(cells, y, area.left, area.right);
}

}  // namespace bustle::BUSTLE_ISA::sand
