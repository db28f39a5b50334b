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
        alignment_(square(FLOCK_ALIGNMENT_RADIUS)),
        reach_(max(separation_, max(cohesion_, alignment_)) * 1.0001f) {}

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

  // Candidates that some lane may reach. Most cannot, and are sifted out without a branch.
  struct Near {
    static constexpr int32_t kRoom = 1024;
    int32_t count = 0;
    int32_t at[kRoom];
  };

  HWY_INLINE void scan_rows(Triple position, uint32_t low, uint32_t high, Sums& sums) const {
    constexpr int32_t kLayers = kAxes - 2;
    const uint32_t cells = t_.cell_mask + 1;
    const uint32_t row_stride = t_.integer(FLOCK_ROW_STRIDE);
    const uint32_t layer_stride = t_.integer(FLOCK_LAYER_STRIDE);
    Near near;
    for (int32_t layer = -kLayers; layer <= kLayers; ++layer) {
      for (int32_t row = -1; row <= 1; ++row) {
        const uint32_t from = (low - 1 + row * row_stride + layer * layer_stride) & t_.cell_mask;
        const uint32_t to = from + high - low + 3;
        scan(position, from, to < cells ? to : cells, near, sums);
        if (to > cells) scan(position, 0, to - cells, near, sums);
      }
    }
    heed(position, near, sums);
  }

  HWY_INLINE void scan(Triple position, uint32_t from_cell, uint32_t to_cell, Near& near,
                       Sums& sums) const {
    const Words copies{nullptr, t_.order.last + 1};
    const int32_t end = copies.clamp(t_.first_seen.data[to_cell]) * BIRD_WORDS;
    for (int32_t at = copies.clamp(t_.first_seen.data[from_cell]) * BIRD_WORDS; at < end;) {
      if (near.count == Near::kRoom) heed(position, near, sums);
      const int32_t full = at + (Near::kRoom - near.count) * BIRD_WORDS;
      int32_t count = near.count;
      for (const int32_t stop = end < full ? end : full; at < stop; at += BIRD_WORDS) {
        near.at[count] = at;
        count += any(rough_length2(seen(at + BIRD_POSITION) - position) < reach_) ? 1 : 0;
      }
      near.count = count;
    }
  }

  HWY_INLINE void heed(Triple position, Near& near, Sums& sums) const {
    avoid(position, near, follow(position, near, sums), sums);
    near.count = 0;
  }

  // Sums for cohesion and alignment, and shortens the list to those within separation.
  HWY_INLINE int32_t follow(Triple position, Near& near, Sums& sums) const {
    int32_t crowding = 0;
    for (int32_t i = 0, count = near.count; i < count; ++i) {
      const int32_t at = near.at[i];
      const Triple offset = seen(at + BIRD_POSITION) - position;
      const Floats distance2 = length2(offset);
      const Mask other = distance2 > kTiny;
      add(sums.offset, other & (distance2 < cohesion_), offset);
      add(sums.velocity, other & (distance2 < alignment_), seen(at + BIRD_VELOCITY));
      near.at[crowding] = at;
      crowding += any(other & (distance2 < separation_)) ? 1 : 0;
    }
    return crowding;
  }

  HWY_INLINE void avoid(Triple position, const Near& near, int32_t count, Sums& sums) const {
    for (int32_t i = 0; i < count; ++i) {
      const Triple offset = seen(near.at[i] + BIRD_POSITION) - position;
      const Floats distance2 = length2(offset);
      add(sums.crowding, (distance2 > kTiny) & (distance2 < separation_),
          offset * (separation_ / distance2 - 1.0f));
    }
  }

  HWY_INLINE static Floats length2(Triple offset) {
    return kAxes == 3 ? squared(offset) : offset.a * offset.a + offset.b * offset.b;
  }

  // Fused, so its last bits depend on the processor. It only sifts, and the reach has a margin.
  HWY_INLINE static Floats rough_length2(Triple offset) {
    const auto flat = hn::MulAdd(offset.b.raw, offset.b.raw, (offset.a * offset.a).raw);
    return kAxes == 3 ? hn::MulAdd(offset.c.raw, offset.c.raw, flat) : flat;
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
  Floats reach_;
};

}  // namespace bustle::BUSTLE_ISA::flock

#endif
