// What each bird makes of its neighbours. Its twin is Neighbours.java.
//
// Each lane is a bird, and one candidate is tested against them all. A lane meets its neighbours
// row by row and in sorted order, and adds nothing for the rest, so the width changes no sum.
#ifndef BUSTLE_FLOCK_NEIGHBOURS_H
#define BUSTLE_FLOCK_NEIGHBOURS_H

#include "flock/sieve.h"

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
        separation2_(square(FLOCK_SEPARATION_RADIUS)),
        separation_(limit(FLOCK_SEPARATION_RADIUS)),
        cohesion_(limit(FLOCK_COHESION_RADIUS)),
        alignment_(limit(FLOCK_ALIGNMENT_RADIUS)),
        separation_reach_(separation2_ * kMargin),
        reach_(max(Floats(square(FLOCK_COHESION_RADIUS)), square(FLOCK_ALIGNMENT_RADIUS)) *
               kMargin) {}

  // Lanes whose cells lie close together share one scan, while the others look on from afar.
  HWY_INLINE Sums of(Triple position) const {
    Sums sums;
    const Spilled key(t_.cell_key(position));
    for (int32_t first = 0, last = 0; first < kLanes; first = ++last) {
      while (last + 1 < kLanes && key.lane[last + 1] - key.lane[last] <= kWidestGap) ++last;
      const Mask sharing = (counting_from(0) > first - 1) & (counting_from(0) < last + 1);
      const Scan scan{Sieve<kAxes>(position, sharing, first, last),
                      {pick(sharing, position.a, Floats(kAfar)), position.b, position.c}};
      scan_rows(scan, key.lane[first], key.lane[last], sums);
    }
    return sums;
  }

 private:
  // So a scan spans under 200 cells, and its rows never overlap.
  static constexpr uint32_t kWidestGap = 12;
  static constexpr float kAfar = 1e18f;
  static constexpr float kMargin = 1.0001f;

  HWY_INLINE float square(int32_t parameter) const {
    return t_.real(parameter) * t_.real(parameter);
  }

  // Squared distances in their order, but with those up to kTiny last. One comparison then tells
  // that a bird is in reach and is another.
  HWY_INLINE static Ints rank(Floats distance2) {
    return as_ints(distance2) + (Ints(INT32_MAX) - as_ints(kTiny));
  }
  HWY_INLINE Ints limit(int32_t radius) const {
    return pick(Floats(square(radius)) > kTiny, rank(square(radius)), Ints(INT32_MIN));
  }

  // Candidates that some lane may reach, out of at most this many.
  static constexpr int32_t kRoom = 1024;
  using Near = Worklist<kRoom>;

  // Copies that lie side by side.
  struct Run {
    int32_t from;
    int32_t to;
  };

  struct Scan {
    Sieve<kAxes> sieve;
    Triple position;
  };

  HWY_INLINE void scan_rows(const Scan& scan, uint32_t low, uint32_t high, Sums& sums) const {
    constexpr int32_t kLayers = kAxes - 2;
    const uint32_t cells = t_.cell_mask + 1;
    const uint32_t row_stride = t_.integer(FLOCK_ROW_STRIDE);
    const uint32_t layer_stride = t_.integer(FLOCK_LAYER_STRIDE);
    Run runs[2 * 9];
    int32_t count = 0;
    for (int32_t layer = -kLayers; layer <= kLayers; ++layer) {
      for (int32_t row = -1; row <= 1; ++row) {
        const uint32_t from = (low - 1 + row * row_stride + layer * layer_stride) & t_.cell_mask;
        const uint32_t to = from + high - low + 3;
        runs[count++] = run(from, to < cells ? to : cells);
        if (to > cells) runs[count++] = run(0, to - cells);
      }
    }
    for (Run* next = runs; next != runs + count;) {
      Near near;
      Near crowding;
      next = sift(scan.sieve, next, runs + count, near, crowding);
      follow(scan.position, near, sums);
      avoid(scan.position, crowding, sums);
    }
  }

  HWY_INLINE Run run(uint32_t from_cell, uint32_t to_cell) const {
    const Words copies{nullptr, t_.order.last + 1};
    const int32_t end = copies.clamp(t_.first_seen.data[to_cell]);
    // The next birds' scan goes on from here, in more streams than the processor follows.
    for (const Words& column : {t_.seen_a, t_.seen_b, t_.seen_c}) {
      __builtin_prefetch(column.data + end + 32);
    }
    __builtin_prefetch(t_.first_seen.data + to_cell + 16);
    return {copies.clamp(t_.first_seen.data[from_cell]), end};
  }

  // Uses runs up until the lists may be full, and returns the first that is left.
  HWY_INLINE Run* sift(const Sieve<kAxes>& sieve, Run* next, const Run* last, Near& near,
                       Near& crowding) const {
    for (int32_t room = kRoom; next != last; ++next) {
      for (int32_t at = next->from, end = next->to; at < end; at += kLanes, room -= kLanes) {
        if (room == 0) {
          next->from = at;
          return next;
        }
        // Past a column's end lie the other tables.
        const Triple candidates{t_.seen_a.floats(at), t_.seen_b.floats(at), t_.seen_c.floats(at)};
        const Floats distance2 = sieve.least_distance2(candidates);
        const Mask in_run = counting_from(0) < end - at;
        near.add(in_run & (distance2 < reach_), at);
        crowding.add(in_run & (distance2 < separation_reach_), at);
      }
    }
    return next;
  }

  HWY_INLINE void follow(Triple position, Near& near, Sums& sums) const {
    near.for_each_index([&](int32_t at) {
      const Triple offset = seen_position(at) - position;
      const Ints distance = rank(length2<kAxes>(offset));
      add(sums.offset, distance < cohesion_, offset);
      add(sums.velocity, distance < alignment_, seen_velocity(at));
    });
  }

  HWY_INLINE void avoid(Triple position, Near& crowding, Sums& sums) const {
    crowding.for_each_index([&](int32_t at) {
      const Triple offset = seen_position(at) - position;
      const Floats distance2 = length2<kAxes>(offset);
      const Triple push =
          offset * only(rank(distance2) < separation_, separation2_ / distance2 - 1.0f);
      sums.crowding.a = sums.crowding.a + push.a;
      sums.crowding.b = sums.crowding.b + push.b;
      if constexpr (kAxes == 3) sums.crowding.c = sums.crowding.c + push.c;
    });
  }

  HWY_INLINE Triple seen_position(int32_t at) const {
    return {t_.seen_a.float_at(at), t_.seen_b.float_at(at), t_.seen_c.float_at(at)};
  }

  HWY_INLINE Triple seen_velocity(int32_t at) const {
    const Words velocity{t_.seen_velocity.data + ptrdiff_t{at} * kVelocityWords, 0};
    return {velocity.float_at(0), velocity.float_at(1), velocity.float_at(2)};
  }

  HWY_INLINE static void add(Triple& sum, Mask counts, Triple term) {
    add(sum.a, counts, term.a);
    add(sum.b, counts, term.b);
    if constexpr (kAxes == 3) add(sum.c, counts, term.c);
  }

  HWY_INLINE static Floats only(Mask counts, Floats value) {
    return hn::IfThenElseZero(counts.raw, value.raw);
  }

  // The two forms agree: terms are finite, a product with 0 or 1 is exact, and a sum that starts at
  // +0 is never -0.
  HWY_INLINE static void add(Floats& sum, Mask counts, Floats term) {
    if constexpr (kLanes == 16) {
      sum = pick(counts, sum + term, sum);
    } else {
      sum = hn::MulAdd(term.raw, only(counts, 1.0f).raw, sum.raw);
    }
  }

  const Tables& t_;
  Floats separation2_;
  Ints separation_;
  Ints cohesion_;
  Ints alignment_;
  Floats separation_reach_;
  Floats reach_;
};

}  // namespace bustle::BUSTLE_ISA::flock

#endif
