// All the cells of a row try each move together. The twin is Moves.java.
#include "sand/cells.h"

namespace bustle::BUSTLE_ISA::sand {
namespace {

constexpr int32_t kCertain = 256;
constexpr uint64_t kAllLanes = ~uint64_t{0} >> (64 - kCells);
constexpr int32_t kVectors = SAND_MAX_SIDE / kCells + 4;

struct Scratch {
  uint8_t drift[SAND_MAX_SIDE];  // the row's random bytes
  int32_t movers[kVectors];      // the columns of the vectors that hold a mover
  uint64_t wanted[kVectors];
  uint64_t takes[kVectors]
                [2];  // the cells that take their right neighbour's place, and their left's
};

// A row, with pointers to its first cell.
struct Row {
  uint8_t* codes;
  uint8_t* flags;
  uint8_t* chunks;
  int32_t first;
  int32_t movers;

  // Each move fetches another of the six rows of bytes that the next row will need.
  const uint8_t* upcoming;
};

struct Move {
  Bytes mover_mask;
  Bytes mover_flags;
  Bytes target_mask;
  Bytes target_flags;
  Bytes from;
  Bytes if_heavier;
  Bytes if_lighter;
  int32_t dx;
  int32_t dy;
  bool certain;

  HWY_INLINE Move(const int32_t* words, int32_t mirror)
      : mover_mask(each(words[SAND_MOVER_MASK])),
        mover_flags(each(words[SAND_MOVER_FLAGS])),
        target_mask(each(words[SAND_TARGET_MASK])),
        target_flags(each(words[SAND_TARGET_FLAGS])),
        from(each(words[SAND_MOVE_FROM])),
        if_heavier(each(words[SAND_ODDS_IF_HEAVIER])),
        if_lighter(each(words[SAND_ODDS_IF_LIGHTER])),
        dx(clamp(words[SAND_MOVE_DX], -1, 1) * mirror),
        dy(clamp(words[SAND_MOVE_DY], -1, 1)),
        certain(words[SAND_ODDS_IF_HEAVIER] == kCertain) {}

  // Bitwise operations are cheaper than comparisons, so the flags' faults are gathered first.
  HWY_INLINE uint64_t wanted(const Row& row, int64_t x, int64_t offset,
                             const uint8_t* drift) const {
    __builtin_prefetch(row.upcoming + x);
    const Bytes mover = load(row.flags + x);
    const Bytes target = load(row.flags + x + offset);
    Bytes faults = ((mover & mover_mask) ^ mover_flags) | ((target & target_mask) ^ target_flags) |
                   hn::AndNot(mover | target, each(SAND_FLUID));
    if (dx != 0 && dy != 0) {
      const Bytes beside = load(row.flags + x + dx);
      static_assert(SAND_FALLS + SAND_FALLS == SAND_FLUID);
      faults = faults | hn::AndNot(beside | (beside + beside), each(SAND_FLUID));
    }
    const Bytes own = load(row.codes + x);
    const Bytes other = load(row.codes + x + offset);
    Bytes keen = hn::SaturatedSub(own, other);
    if (!certain) {
      const Bytes roll = load(drift + x) - from;
      keen = hn::Min(keen, hn::SaturatedSub(if_heavier, roll)) |
             hn::Min(hn::SaturatedSub(other, own), hn::SaturatedSub(if_lighter, roll));
    }
    return bits(without(equal(faults, each(0)), equal(keen, each(0))));
  }
};

// Whatever arrives in a row is marked, so no later move has a mover elsewhere.
HWY_INLINE int32_t find_movers(const Row row, const Move& move, SandArea area, int64_t stride,
                               int32_t* columns) {
  int32_t count = 0;
  for (int32_t x = area.left; x < area.right; x += kCells) {
    __builtin_prefetch(row.flags + x + 3 * stride);
    columns[count] = x;
    count += bits(fits(load(row.flags + x), move.mover_mask, move.mover_flags)) != 0 ? 1 : 0;
  }
  return count;
}

// To another row, each mover has a target of its own.
HWY_INLINE void move_between_rows(const Cells& cells, const Move& move, const Row row,
                                  Scratch& scratch) {
  const int64_t offset = move.dy * cells.stride + move.dx;
  // Two loops, since a load that overlaps a recent store would wait for it.
  for (int32_t i = 0; i < row.movers; ++i) {
    scratch.wanted[i] = move.wanted(row, scratch.movers[i], offset, scratch.drift);
  }
  for (int32_t i = 0, carried = cells.carried_count; i < row.movers; ++i) {
    const uint64_t lanes = scratch.wanted[i];
    // Where vectors are narrow enough to be often empty, it pays to look.
    if (kCells < 32 && lanes == 0) continue;
    const int32_t x = scratch.movers[i];
    const Some goes = some_of(lanes);
    const Bytes mover = load(row.flags + x);
    const Bytes target = load(row.flags + x + offset);
    exchange(row.codes + x, row.codes + x + offset, goes);
    store(row.flags + x, pick(goes, target | each(SAND_MOVED), mover));
    store(row.flags + x + offset, pick(goes, mover | each(SAND_MOVED), target));
    for (int32_t plane = 0; plane < carried; ++plane) {
      uint8_t* data = cells.carried[plane] + row.first + x;
      exchange(data, data + offset, goes);
    }
    acted(row.chunks, x, lanes);
  }
}

// The next vector's left neighbours are loaded before the store that would change the first of
// them.
HWY_INLINE void swap_sideways(uint8_t* plane, Bytes added, const Scratch& scratch,
                              int32_t vectors) {
  Bytes left = load(plane - 1);
  for (int32_t i = 0; i < vectors; ++i, plane += kCells) {
    const Bytes from_right =
        pick(some_of(scratch.takes[i][0]), load(plane + 1) | added, load(plane));
    const Bytes result = pick(some_of(scratch.takes[i][1]), left | added, from_right);
    left = load(plane + kCells - 1);
    store(plane, result);
  }
}

// Along the row, a mover whose target also wants to move gives way.
HWY_INLINE void move_sideways(const Cells& cells, const Move& move, const Row row,
                              Scratch& scratch) {
  const int32_t left = scratch.movers[0] - kCells;
  const int32_t vectors = (scratch.movers[row.movers - 1] - left) / kCells + 2;
  uint64_t* wanted = scratch.wanted + 1;
  wanted[-1] = wanted[0] = wanted[vectors - 1] = wanted[vectors] = 0;
  uint64_t any = 0;
  for (int32_t i = 1; i < vectors - 1; ++i) {
    wanted[i] = move.wanted(row, left + i * kCells, move.dx, scratch.drift);
    any |= wanted[i];
  }
  if (any == 0) return;

  for (int32_t i = 0; i < vectors; ++i) {
    const uint64_t right_wants = (wanted[i] >> 1 | wanted[i + 1] << (kCells - 1)) & kAllLanes;
    const uint64_t left_wants = (wanted[i] << 1 | wanted[i - 1] >> (kCells - 1)) & kAllLanes;
    scratch.takes[i][0] = move.dx > 0 ? wanted[i] & ~right_wants : right_wants & ~wanted[i];
    scratch.takes[i][1] = move.dx > 0 ? left_wants & ~wanted[i] : wanted[i] & ~left_wants;
  }
  for (int32_t i = 1; i < vectors - 1; ++i) {
    acted(row.chunks, left + i * kCells, scratch.takes[i][move.dx > 0 ? 0 : 1]);
  }
  swap_sideways(row.codes + left, each(0), scratch, vectors);
  swap_sideways(row.flags + left, each(SAND_MOVED), scratch, vectors);
  for (int32_t plane = 0; plane < cells.carried_count; ++plane) {
    swap_sideways(cells.carried[plane] + row.first + left, each(0), scratch, vectors);
  }
}

void move_row(const Cells& cells, SandArea area, int32_t y, Scratch& scratch) {
  const int32_t first = cells.index(0, y);
  const int32_t mirror = (hash(cells.key(SAND_MIRROR_SALT) + y) & 1) == 0 ? 1 : -1;
  const int32_t count = clamp(cells.get(SAND_MOVE_COUNT), 0, SAND_MAX_MOVES);
  Row row{cells.codes + first, cells.flags + first, cells.chunk_row(y), first, 0, nullptr};
  bool rolled = false;
  const int32_t* words = cells.lookup + SAND_MOVES;
  for (int32_t i = 0; i < count; ++i, words += SAND_MOVE_WORDS) {
    const int32_t* last = words - SAND_MOVE_WORDS;
    const bool same_movers = i > 0 && words[SAND_MOVER_MASK] == last[SAND_MOVER_MASK] &&
                             words[SAND_MOVER_FLAGS] == last[SAND_MOVER_FLAGS];
    if (same_movers && row.movers == 0) continue;
    const Move move(words, mirror);
    if (!same_movers) row.movers = find_movers(row, move, area, cells.stride, scratch.movers);
    if (row.movers == 0) continue;
    if (!move.certain && !(rolled && same_movers)) {
      const uint32_t key = cells.key(SAND_DRIFT_SALT);
      for (int32_t k = 0; k < row.movers; ++k) {
        store(scratch.drift + scratch.movers[k], rolls(key, first + scratch.movers[k]));
      }
    }
    rolled = !move.certain;
    row.upcoming = (i % 2 == 0 ? row.codes : row.flags) + int64_t{4 - i / 2} * cells.stride;
    if (move.dy != 0) {
      move_between_rows(cells, move, row, scratch);
    } else {
      move_sideways(cells, move, row, scratch);
    }
  }
}

}  // namespace

void moves(const int64_t* frame, uint8_t* scratch, SandArea area) {
  const Cells cells(frame);
  for (int32_t y = area.top; y < area.bottom; y += 3) {
    move_row(cells, area, y, *reinterpret_cast<Scratch*>(scratch));
  }
}

}  // namespace bustle::BUSTLE_ISA::sand
