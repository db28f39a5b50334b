// All the cells of a row try each move together. The twin is Moves.java.
#include "sand/cells.h"

namespace bustle::BUSTLE_ISA::sand {
namespace {

constexpr int32_t kCertain = 256;
constexpr uint64_t kAllLanes = ~uint64_t{0} >> (64 - kCells);

// What a row's moves share.
struct Row {
  int32_t y;
  int32_t mirror;
  int32_t movers = 0;  // vectors that held a mover when the row began to try moves of this kind
  bool rolled = false;
  int32_t* columns;  // of those vectors, in order
  uint8_t* drift;    // their random bytes
  uint64_t* wanted;  // by column / kCells, with room on either side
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

  // The pointers are to the movers, and the offset leads to their targets.
  HWY_INLINE Some wanted(const uint8_t* codes, const uint8_t* flags, int64_t offset,
                         const uint8_t* drift) const {
    const Bytes mover = load(flags);
    const Bytes target = load(flags + offset);
    Some wants = fits(mover, mover_mask, mover_flags) & fits(target, target_mask, target_flags) &
                 has(mover | target, SAND_FLUID);
    if (dx != 0 && dy != 0)
      wants = without(wants, fits(load(flags + dx), SAND_FALLS | SAND_FLUID, 0));
    const Bytes own = load(codes);
    const Bytes other = load(codes + offset);
    if (certain) return wants & below(other, own);
    const Bytes odds = pick(below(other, own), if_heavier, if_lighter);
    return without(wants, equal(own, other)) & below(load(drift) - from, odds);
  }
};

// Whatever arrives in a row is marked, so no later move has a mover elsewhere.
void find_movers(const Cells& cells, const Move& move, SandArea area, Row& row) {
  const uint8_t* flags = cells.flags + cells.index(0, row.y);
  int32_t* columns = row.columns;
  int32_t count = 0;
  for (int32_t x = area.left; x < area.right; x += kCells) {
    columns[count] = x;
    count += bits(fits(load(flags + x), move.mover_mask, move.mover_flags)) != 0 ? 1 : 0;
  }
  row.movers = count;
  row.rolled = false;
}

void roll(const Cells& cells, Row& row) {
  const uint32_t key = cells.key(SAND_DRIFT_SALT);
  const int32_t first = cells.index(0, row.y);
  const Row fixed = row;
  for (int32_t i = 0; i < fixed.movers; ++i) {
    store(fixed.drift + fixed.columns[i], rolls(key, first + fixed.columns[i]));
  }
  row.rolled = true;
}

// To another row, each mover has a target of its own.
HWY_INLINE void move_between_rows(const Cells& cells, const Move& move, const Row row) {
  const int32_t first = cells.index(0, row.y);
  const int64_t offset = move.dy * cells.stride + move.dx;
  uint8_t* codes = cells.codes + first;
  uint8_t* flags = cells.flags + first;
  uint8_t* chunks = cells.chunk_row(row.y);
  const int32_t carried = cells.carried_count;
  // Two loops, since a load that overlaps a recent store would wait for it.
  for (int32_t i = 0; i < row.movers; ++i) {
    const int32_t x = row.columns[i];
    row.wanted[i] = bits(move.wanted(codes + x, flags + x, offset, row.drift + x));
  }
  for (int32_t i = 0; i < row.movers; ++i) {
    const uint64_t lanes = row.wanted[i];
    if (lanes == 0) continue;
    const int32_t x = row.columns[i];
    const Some goes = some_of(lanes);
    const Bytes mover = load(flags + x);
    const Bytes target = load(flags + x + offset);
    store(flags + x, pick(goes, target | each(SAND_MOVED), mover));
    store(flags + x + offset, pick(goes, mover | each(SAND_MOVED), target));
    exchange(codes + x, codes + x + offset, goes);
    for (int32_t plane = 0; plane < carried; ++plane) {
      uint8_t* data = cells.carried[plane] + first + x;
      exchange(data, data + offset, goes);
    }
    acted(chunks, x, lanes);
  }
}

// Shifts a vector's lanes so that each holds that of the cell dx away.
HWY_INLINE uint64_t shifted(const uint64_t* lanes, int32_t dx) {
  return dx > 0 ? (lanes[0] >> 1 | lanes[1] << (kCells - 1)) & kAllLanes
                : (lanes[0] << 1 | lanes[-1] >> (kCells - 1)) & kAllLanes;
}

// Cells that go left and right are told apart by two words for each vector. The next vector's left
// neighbours are loaded before the store that would change the first of them.
HWY_INLINE void swap_sideways(uint8_t* plane, Bytes added, const uint64_t* lanes, int32_t vectors) {
  Bytes left = load(plane - 1);
  for (int32_t i = 0; i < vectors; ++i, plane += kCells, lanes += 2) {
    const Bytes from_right = pick(some_of(lanes[0]), load(plane + 1) | added, load(plane));
    const Bytes result = pick(some_of(lanes[1]), left | added, from_right);
    left = load(plane + kCells - 1);
    store(plane, result);
  }
}

// Along the row, a mover whose target also wants to move gives way.
HWY_INLINE void move_sideways(const Cells& cells, const Move& move, const Row row) {
  const int32_t left = row.columns[0] - kCells;
  const int32_t vectors = (row.columns[row.movers - 1] - left) / kCells + 2;
  const int32_t first = cells.index(0, row.y);
  const uint8_t* codes = cells.codes + first;
  const uint8_t* flags = cells.flags + first;
  uint8_t* chunks = cells.chunk_row(row.y);
  for (int32_t i = -1; i <= vectors; ++i) row.wanted[i] = 0;
  uint64_t any = 0;
  for (int32_t i = 0; i < row.movers; ++i) {
    const int32_t x = row.columns[i];
    const uint64_t lanes = bits(move.wanted(codes + x, flags + x, move.dx, row.drift + x));
    row.wanted[static_cast<uint32_t>(x - left) / kCells] = lanes;
    any |= lanes;
  }
  if (any == 0) return;

  uint64_t* takes = row.wanted + vectors + 1;
  const int32_t own = move.dx > 0 ? 0 : 1;
  for (int32_t i = 0; i < vectors; ++i) {
    const uint64_t goes = row.wanted[i] & ~shifted(row.wanted + i, move.dx);
    takes[2 * i + own] = goes;
    takes[2 * i + 1 - own] = shifted(row.wanted + i, -move.dx) & ~row.wanted[i];
    acted(chunks, left + i * kCells, goes);
  }
  swap_sideways(cells.codes + first + left, each(0), takes, vectors);
  swap_sideways(cells.flags + first + left, each(SAND_MOVED), takes, vectors);
  for (int32_t plane = 0; plane < cells.carried_count; ++plane) {
    swap_sideways(cells.carried[plane] + first + left, each(0), takes, vectors);
  }
}

}  // namespace

void moves(const int64_t* frame, uint8_t* scratch, SandArea area) {
  const Cells cells(frame);
  const int32_t count = clamp(cells.get(SAND_MOVE_COUNT), 0, SAND_MAX_MOVES);
  const uint32_t mirror_key = cells.key(SAND_MIRROR_SALT);
  for (int32_t y = area.top; y < area.bottom; y += 3) {
    Row row{y,
            (hash(mirror_key + y) & 1) == 0 ? 1 : -1,
            0,
            false,
            reinterpret_cast<int32_t*>(scratch + SAND_MAX_SIDE),
            scratch,
            reinterpret_cast<uint64_t*>(scratch + 2L * SAND_MAX_SIDE)};
    const int32_t* words = cells.lookup + SAND_MOVES;
    for (int32_t i = 0; i < count; ++i, words += SAND_MOVE_WORDS) {
      const int32_t* last = words - SAND_MOVE_WORDS;
      const bool same_movers = i > 0 && words[SAND_MOVER_MASK] == last[SAND_MOVER_MASK] &&
                               words[SAND_MOVER_FLAGS] == last[SAND_MOVER_FLAGS];
      if (same_movers && row.movers == 0) continue;
      const Move move(words, row.mirror);
      if (!same_movers) find_movers(cells, move, area, row);
      if (row.movers == 0) continue;
      if (!move.certain && !row.rolled) roll(cells, row);
      if (move.dy != 0) {
        move_between_rows(cells, move, row);
      } else {
        move_sideways(cells, move, row);
      }
    }
  }
}

}  // namespace bustle::BUSTLE_ISA::sand
