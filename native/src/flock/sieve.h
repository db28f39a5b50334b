// Finds the candidates that a group of birds may reach. It may pass a few more, so its rounding
// need not be the twin's, and Sieve.java has another way to the same end.
#ifndef BUSTLE_FLOCK_SIEVE_H
#define BUSTLE_FLOCK_SIEVE_H

#include <cstddef>
#include <cstring>

#include "flock/tables.h"

namespace bustle::BUSTLE_ISA::flock {

// Here each lane is a candidate. Its squared distance from a bird is |p|^2 - 2 p.q + |q|^2, which
// takes one fused step for each axis. Both are measured from the group's first bird.
template <int kAxes>
class Sieve {
 public:
  // The group is the lanes from first to last.
  HWY_INLINE Sieve(Triple birds, Mask group, int32_t first, int32_t last)
      : origin_{lane(birds.a, first), lane(birds.b, first), lane(birds.c, first)},
        first_(first & -4),
        last_(last),
        a_(as_ints((birds.a - origin_.a) * -2.0f)),
        b_(as_ints((birds.b - origin_.b) * -2.0f)),
        c_(as_ints((birds.c - origin_.c) * -2.0f)),
        length2_(as_ints(pick(group, least_length2(birds - origin_), Floats(kNever)))) {}

  // A little under each candidate's squared distance from the nearest bird.
  HWY_INLINE Floats least_distance2(Triple candidates) const {
    const Triple q = candidates - origin_;
    Floats nearest = kNever;
    for (ptrdiff_t i = first_; i <= last_; i += 4) {
      nearest =
          min(nearest, min(min(part(q, i), part(q, i + 1)), min(part(q, i + 2), part(q, i + 3))));
    }
    return nearest + least_length2(q);
  }

 private:
  static constexpr float kNever = 1e30f;

  // The terms cancel, so each gives up several times what rounding could add to it.
  HWY_INLINE static Floats least_length2(Triple u) { return length2<kAxes>(u) * (1.0f - 4e-6f); }

  HWY_INLINE Floats part(Triple q, ptrdiff_t bird) const {
    auto sum = hn::MulAdd(q.a.raw, lane(a_, bird).raw, lane(length2_, bird).raw);
    sum = hn::MulAdd(q.b.raw, lane(b_, bird).raw, sum);
    return kAxes == 3 ? hn::MulAdd(q.c.raw, lane(c_, bird).raw, sum) : sum;
  }

  HWY_INLINE static Floats lane(Floats lanes, int32_t i) {
    return lane(Spilled(as_ints(lanes)), i);
  }
  HWY_INLINE static Floats lane(const Spilled& lanes, ptrdiff_t i) {
    float value = 0;
    std::memcpy(&value, &lanes.lane[i], sizeof value);
    return value;
  }

  Triple origin_;
  int32_t first_;
  int32_t last_;
  Spilled a_;
  Spilled b_;
  Spilled c_;
  Spilled length2_;
};

}  // namespace bustle::BUSTLE_ISA::flock

#endif
