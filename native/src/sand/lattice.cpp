// Cells a period apart cannot meet, so each runs its whole rule. The cells of a phase form squads
// by material, and a rule is walked once for each squad, under a mask of lanes. The twin is
// Lattice.java.
#include "sand/squad_walker.h"

namespace bustle::BUSTLE_ISA::sand {
namespace {

constexpr int32_t kCodes = 256;

struct Scratch {
  WalkerScratch walker;
  int32_t waiting[kCodes][kSquad];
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

}  // namespace

void lattice(const int64_t* frame, uint8_t* output, SandArea area) {
  const Cells cells(frame);
  Scratch& scratch = *reinterpret_cast<Scratch*>(output);
  SquadWalker walker(cells, scratch.walker);
  const int32_t period = clamp(cells.get(SAND_PERIOD), 3, 2 * SAND_REACH + 1);
  const int32_t width = cells.get(SAND_WIDTH);
  const int32_t drift = kWordCells % period;
  const uint8_t* codes = cells.codes;
  const uint8_t* flags = cells.flags;
  uint64_t comb = 0;
  for (int32_t lane = 0; lane < kWordCells; lane += period) comb |= uint64_t{1} << lane;

  for (int32_t phase = 0; phase < period; ++phase) {
    const uint32_t key = cells.key(SAND_PHASE_SALT + 16 * (area.top % period) + phase);
    int32_t sizes[kCodes] = {};
    if (all_acted(cells, area)) walker.stop_noting_chunks();
    for (int32_t y = area.top; y < area.bottom; y += period) {
      const int32_t residue = order(hash(cells.key(SAND_COLUMNS_SALT) + y), period, phase);
      int32_t shift = (residue + period - area.left % period) % period;
      for (int32_t x = area.left, first = cells.index(x, y); x < HWY_MIN(area.right, width);
           x += kWordCells, first += kWordCells) {
        uint64_t ready =
            comb << shift & bits_of_word([&](int32_t lane) {
              return fits(load(flags + first + lane), SAND_ON_LATTICE | SAND_DONE, SAND_ON_LATTICE);
            });
        if (width - x < kWordCells) ready &= (uint64_t{1} << (width - x)) - 1;
        if (phase == 0 && ready != 0) fetch_around(cells, first);
        for_lanes(ready, [&](int64_t lane) {
          const uint8_t code = codes[first + lane];
          const int32_t size = sizes[code];
          scratch.waiting[code][size] = first + static_cast<int32_t>(lane);
          sizes[code] = (size + 1) & (kSquad - 1);
          if (HWY_UNLIKELY(size + 1 == kSquad))
            walker.run(code, scratch.waiting[code], kSquad, key);
        });
        shift += shift < drift ? period - drift : -drift;
      }
    }
    for (int32_t code = 0; code < kCodes; ++code) {
      if (sizes[code] > 0) walker.run(code, scratch.waiting[code], sizes[code], key);
    }
  }
}

}  // namespace bustle::BUSTLE_ISA::sand
