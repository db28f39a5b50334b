// Cells a period apart cannot meet, so each runs its whole rule. The cells of a phase are listed by
// material, and a rule is walked once for each list, which leaves no branch that depends on a cell.
// The twin is Lattice.java.
#include "sand/list_walker.h"

namespace bustle::BUSTLE_ISA::sand {
namespace {

constexpr int32_t kBatch = 4096;

struct Scratch {
  ListScratch lists;
  int32_t found[kBatch + kCells];
  uint8_t codes[kBatch + kCells];
  Runner sorted[kBatch + 2 * kCells];
};
static_assert(sizeof(Scratch) <= SAND_SCRATCH_BYTES);

// Rules touch cells in no order that the processor could foresee.
HWY_INLINE void fetch_around(const Cells& cells, int32_t at) {
  for (int32_t near = at - cells.stride; near <= at + cells.stride; near += cells.stride) {
    __builtin_prefetch(cells.codes + near, 1, 2);
    __builtin_prefetch(cells.flags + near, 1, 2);
    for (int32_t i = 0; i < cells.carried_count; ++i)
      __builtin_prefetch(cells.carried[i] + near, 1, 2);
  }
}

// Tells whether no write can reach a chunk that has not acted.
bool all_acted(const Cells& cells, SandArea area) {
  const int32_t left = HWY_MAX(area.left - SAND_REACH, 0) >> SAND_CHUNK_SHIFT;
  const int32_t right =
      (HWY_MIN(area.right + SAND_REACH, cells.get(SAND_WIDTH)) - 1) >> SAND_CHUNK_SHIFT;
  const int32_t bottom = HWY_MIN(area.bottom + SAND_REACH, cells.get(SAND_HEIGHT));
  uint8_t all = SAND_ACTED;
  for (int32_t y = HWY_MAX(area.top - SAND_REACH, 0) & -SAND_CHUNK; y < bottom; y += SAND_CHUNK) {
    for (int32_t column = left; column <= right; ++column) all &= cells.chunk_row(y)[column];
  }
  return all == SAND_ACTED;
}

// Sorts the cells that were found by material, and runs them.
void run_batch(const Cells& cells, Scratch& scratch, ListWalker& walker, int32_t size,
               uint32_t key) {
  if (size == 0) return;
  int32_t ends[256] = {};
  int32_t highest = 0;
  for (int32_t i = 0; i < size; ++i) {
    ++ends[scratch.codes[i]];
    highest = HWY_MAX(highest, scratch.codes[i]);
  }
  for (int32_t code = 0, sum = 0; code <= highest; ++code) {
    const int32_t count = ends[code];
    ends[code] = sum;
    sum += count;
  }
  for (int32_t i = 0; i < size; ++i)
    scratch.sorted[ends[scratch.codes[i]]++] = {scratch.found[i], 0};
  for (int32_t code = 0, from = 0; code <= highest; ++code) {
    for (; from < ends[code]; from = HWY_MIN(from + kLongestList, ends[code])) {
      walker.run(Node::at(cells, cells.lookup[SAND_LATTICE_OF + code]),
                 {scratch.sorted + from, HWY_MIN(kLongestList, ends[code] - from), key, 0, 0});
    }
  }
}

}  // namespace

void lattice(const int64_t* frame, uint8_t* output, SandArea area) {
  const Cells cells(frame);
  Scratch& scratch = *reinterpret_cast<Scratch*>(output);
  ListWalker walker(cells, scratch.lists);
  const int32_t period = clamp(cells.get(SAND_PERIOD), 3, 2 * SAND_REACH + 1);
  const int32_t width = cells.get(SAND_WIDTH);
  const int32_t drift = kCells % period;
  uint64_t comb = 0;
  for (int32_t lane = 0; lane < kCells; lane += period) comb |= uint64_t{1} << lane;

  for (int32_t phase = 0; phase < period; ++phase) {
    const uint32_t key = cells.key(SAND_PHASE_SALT + 16 * (area.top % period) + phase);
    int32_t size = 0;
    if (all_acted(cells, area)) walker.stop_noting_chunks();
    for (int32_t y = area.top; y < area.bottom; y += period) {
      const int32_t residue = order(hash(cells.key(SAND_COLUMNS_SALT) + y), period, phase);
      int32_t shift = (residue + period - area.left % period) % period;
      const uint8_t* codes = cells.codes;
      for (int32_t x = area.left, at = cells.index(x, y); x < HWY_MIN(area.right, width);
           x += kCells, at += kCells) {
        uint64_t lanes = comb << shift & bits(fits(load(cells.flags + at),
                                                   SAND_ON_LATTICE | SAND_DONE, SAND_ON_LATTICE));
        if (phase == 0) fetch_around(cells, at);
        if (width - x < kCells) lanes &= (uint64_t{1} << (width - x)) - 1;
        for (; lanes != 0; lanes &= lanes - 1, ++size) {
          scratch.found[size] = at + first_lane(lanes);
          scratch.codes[size] = codes[at + first_lane(lanes)];
        }
        shift += shift < drift ? period - drift : -drift;
        if (size >= kBatch) {
          run_batch(cells, scratch, walker, size, key);
          size = 0;
        }
      }
    }
    run_batch(cells, scratch, walker, size, key);
  }
}

}  // namespace bustle::BUSTLE_ISA::sand
