// What each bird makes of its neighbours. Its twin is Neighbours.java.
//
// Each lane is a bird, and one candidate is tested against them all. A lane meets its neighbours
// row by row and in sorted order, and adds nothing for the rest, so the width changes no sum.
#ifndef BUSTLE_FLOCK_NEIGHBOURS_H
#define BUSTLE_FLOCK_NEIGHBOURS_H

#include "flock/tables.h"

namespace bustle::BUSTLE_ISA::flock {

struct Sums {
  Triple crowding{0.0f, 0.0f, 0.0f};
  Triple offset{0.0f, 0.0f, 0.0f};
  Triple velocity{0.0f, 0.0f, 0.0f};
};

template <int kAxes>
class Neighbours {
 public:
  HWY_INLINE explicit Neighbours(const Tables& tables)
      : t_(tables),
        separation_(square(FLOCK_SEPARATION_RADIUS)),
        cohesion_(square(FLOCK_COHESION_RADIUS)),
        alignment_(square(FLOCK_ALIGNMENT_RADIUS)) {}

  // Lanes whose cells lie close together share one scan, while the others look on from afar.
  HWY_INLINE Sums of(Triple position) const {
    Sums sums;
    const Spilled key(t_.cell_key(position));
    for (int32_t first = 0, last = 0; first < kLanes; first = ++last) {
      while (last + 1 < kLanes && key.lane[last + 1] - key.lane[last] <= kWidestGap) ++last;
      const Mask sharing = (counting_from(0) > first - 1) & (counting_from(0) < last + 1);
      scan_rows({pick(sharing, position.a, Floats(kAfar)), position.b, position.c}, key.lane[first],
                key.lane[last], sums);
    }
    return sums;
  }

 private:
  // So a scan spans under 200 cells, and its rows never overlap.
  static constexpr uint32_t kWidestGap = 12;
  static constexpr float kAfar = 1e18f;

  HWY_INLINE float square(int32_t parameter) const {
    return t_.real(parameter) * t_.real(parameter);
  }

  HWY_INLINE void scan_rows(Triple position, uint32_t low, uint32_t high, Sums& sums) const {
    constexpr int32_t kLayers = kAxes - 2;
    const uint32_t cells = t_.cell_mask + 1;
    const uint32_t row_stride = t_.integer(FLOCK_ROW_STRIDE);
    const uint32_t layer_stride = t_.integer(FLOCK_LAYER_STRIDE);
    for (int32_t layer = -kLayers; layer <= kLayers; ++layer) {
      for (int32_t row = -1; row <= 1; ++row) {
        const uint32_t from = (low - 1 + row * row_stride + layer * layer_stride) & t_.cell_mask;
        const uint32_t to = from + high - low + 3;
        scan(position, from, to < cells ? to : cells, sums);
        if (to > cells) scan(position, 0, to - cells, sums);
      }
    }
  }

  HWY_INLINE void scan(Triple position, uint32_t from_cell, uint32_t to_cell, Sums& sums) const {
    const Words copies{nullptr, t_.order.last + 1};
    const int32_t end = copies.clamp(t_.first_seen.data[to_cell]) * BIRD_WORDS;
    for (int32_t at = copies.clamp(t_.first_seen.data[from_cell]) * BIRD_WORDS; at < end;
         at += BIRD_WORDS) {
      const Triple offset = seen(at + BIRD_POSITION) - position;
      Floats distance2 = offset.a * offset.a + offset.b * offset.b;
      if constexpr (kAxes == 3) distance2 = distance2 + offset.c * offset.c;
      const Mask other = distance2 > kTiny;
      add(sums.crowding, other & (distance2 < separation_),
          offset * (separation_ / distance2 - 1.0f));
      add(sums.offset, other & (distance2 < cohesion_), offset);
      add(sums.velocity, other & (distance2 < alignment_), seen(at + BIRD_VELOCITY));
    }
  }

  HWY_INLINE Triple seen(int32_t at) const {
    return {t_.seen.float_at(at), t_.seen.float_at(at + 1), t_.seen.float_at(at + 2)};
  }

  HWY_INLINE static void add(Triple& sum, Mask counts, Triple term) {
    add(sum.a, counts, term.a);
    add(sum.b, counts, term.b);
    if constexpr (kAxes == 3) add(sum.c, counts, term.c);
  }

  // The two forms agree, because a sum that starts at +0 is never -0.
  HWY_INLINE static void add(Floats& sum, Mask counts, Floats term) {
    if constexpr (kLanes == 16) {
      sum = pick(counts, sum + term, sum);
    } else {
      sum = sum + Floats(hn::IfThenElseZero(counts.raw, term.raw));
    }
  }

  const Tables& t_;
  Floats separation_;
  Floats cohesion_;
  Floats alignment_;
};

}  // namespace bustle::BUSTLE_ISA::flock

#endif
