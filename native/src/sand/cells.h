// A frame as the kernels see it. The twin is Cells.java.
#ifndef BUSTLE_SAND_CELLS_H
#define BUSTLE_SAND_CELLS_H

#include "bustle/sand.h"
#include "kernel.h"
#include "sand/area.h"
#include "sand/dice.h"

namespace bustle::BUSTLE_ISA::sand {

HWY_INLINE int32_t clamp(int32_t value, int32_t least, int32_t most) {
  return HWY_MIN(HWY_MAX(value, least), most);
}

struct Cells {
  const int64_t* frame;
  int32_t stride;
  uint8_t* codes;
  uint8_t* flags;
  const int32_t* lookup;
  const uint8_t* sets;
  uint32_t set_count;
  uint32_t fresh_key;

  // The data planes in use, which move with a cell.
  int32_t carried_count = 0;
  uint8_t* carried[SAND_PROPERTIES] = {};
  uint8_t when_fresh[SAND_PROPERTIES] = {};
  uint8_t* fades = nullptr;

  HWY_INLINE explicit Cells(const int64_t* words)
      : frame(words),
        stride((get(SAND_WIDTH) + 2 * SAND_ALIGN - 1) & -SAND_ALIGN),
        codes(table(SAND_CODES)),
        flags(table(SAND_FLAGS)),
        lookup(reinterpret_cast<const int32_t*>(table(SAND_LOOKUP))),
        sets(table(SAND_SETS)),
        set_count(length(SAND_SETS) / SAND_SET_BYTES),
        fresh_key(key(SAND_FRESH_SALT)) {
    for (int32_t property = 0; property < SAND_PROPERTIES; ++property) {
      if (!in_use(SAND_DATA + property)) continue;
      if (property == SAND_FADE) fades = table(SAND_DATA + property);
      when_fresh[carried_count] = property == SAND_OPACITY ? SAND_FULL : 0;
      carried[carried_count++] = table(SAND_DATA + property);
    }
  }

  HWY_INLINE int32_t get(int32_t parameter) const { return static_cast<int32_t>(frame[parameter]); }
  HWY_INLINE uint8_t* table(int32_t which) const { return at_address<uint8_t>(frame[2L * which]); }
  HWY_INLINE int32_t length(int32_t which) const { return get(2 * which + 1); }
  HWY_INLINE bool in_use(int32_t which) const { return (get(SAND_PLANES) >> which & 1) != 0; }

  // Only a damaged program asks for a plane that is not there.
  HWY_INLINE uint8_t* plane(int32_t which) const { return in_use(which) ? table(which) : codes; }
  HWY_INLINE uint8_t* data(int32_t property) const {
    return plane(SAND_DATA + clamp(property, 0, SAND_PROPERTIES - 1));
  }

  HWY_INLINE uint32_t key(int32_t salt) const {
    return hash(static_cast<uint32_t>(get(SAND_KEY)) + static_cast<uint32_t>(salt));
  }
  HWY_INLINE int32_t index(int32_t x, int32_t y) const {
    return (y + SAND_REACH) * stride + SAND_ALIGN + x;
  }
  HWY_INLINE uint8_t* chunk_row(int32_t y) const {
    return table(SAND_CHUNKS) + int64_t{y >> SAND_CHUNK_SHIFT} * (stride >> SAND_CHUNK_SHIFT);
  }
  HWY_INLINE const uint8_t* set(int32_t which) const {
    return sets + size_t{SAND_SET_BYTES} * (static_cast<uint32_t>(which) < set_count ? which : 0);
  }

  // Returns the lookup as a node that names a numbering sees it.
  HWY_INLINE const int32_t* numbered(int32_t shift) const {
    return lookup +
           clamp(shift, 0, length(SAND_LOOKUP) / 4 - SAND_NUMBER_OF - SAND_NUMBERING_WORDS);
  }

  // The four sides clockwise from the top, then the corners.
  HWY_INLINE int32_t neighbour(int32_t which) const {
    constexpr int32_t kRight[] = {0, 1, 0, -1, 1, 1, -1, -1};
    constexpr int32_t kDown[] = {-1, 0, 1, 0, -1, 1, 1, -1};
    return kDown[which] * stride + kRight[which];
  }

  // Counts the four or eight neighbours of a code that are in a set.
  HWY_INLINE int32_t count(const uint8_t* code, const uint8_t* in, bool corners) const {
    const int64_t down = stride;
    const int32_t sides = in[code[-down]] + in[code[-1]] + in[code[1]] + in[code[down]];
    if (!corners) return sides;
    return sides + in[code[-down - 1]] + in[code[1 - down]] + in[code[down - 1]] +
           in[code[down + 1]];
  }

  HWY_INLINE void create(int32_t at, uint8_t code) const {
    codes[at] = code;
    flags[at] = static_cast<uint8_t>(lookup[SAND_TRAITS_OF + code] | SAND_MARKS);
    for (int32_t i = 0; i < carried_count; ++i) carried[i][at] = when_fresh[i];
    if (fades != nullptr) fades[at] = scaled_below(hash(fresh_key + at), SAND_FULL + 1);
  }
};

// Notes the chunks of those cells of a vector that have written. Mostly they are noted already,
// which is easier to predict than who writes.
template <int32_t kLanes = kCells>
HWY_INLINE void acted(uint8_t* chunk_row, int32_t x, uint64_t lanes) {
  uint8_t* chunk = chunk_row + (x >> SAND_CHUNK_SHIFT);
  if (HWY_LIKELY((chunk[0] & chunk[kLanes > SAND_CHUNK ? 1 : 0]) == SAND_ACTED)) return;
  if (static_cast<uint32_t>(lanes) != 0) chunk[0] = SAND_ACTED;
  if (kLanes > SAND_CHUNK && lanes >> SAND_CHUNK != 0) chunk[1] = SAND_ACTED;
}

// Exchanges some cells of two vectors that do not overlap.
HWY_INLINE void exchange(uint8_t* a, uint8_t* b, Some some) {
  const Bytes first = load(a);
  const Bytes second = load(b);
  store(a, pick(some, second, first));
  store(b, pick(some, first, second));
}

void fall(const int64_t* frame, uint8_t* scratch, SandArea area);
void lockstep(const int64_t* frame, uint8_t* scratch, SandArea area);
void moves(const int64_t* frame, uint8_t* scratch, SandArea area);
void lattice(const int64_t* frame, uint8_t* scratch, SandArea area);
void survey(const int64_t* frame, uint8_t* output, SandArea area);
void colours(const int64_t* frame, uint8_t* image, SandArea area);
void glow(const int64_t* frame, uint8_t* image, SandArea area);

}  // namespace bustle::BUSTLE_ISA::sand

#endif
