// One scan of the cells round each agent finds the nearest in its vision box, and its contacts.
#include "crowd/candidates.h"
#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {
namespace {

constexpr int32_t kChunk = 64;

// Each lane's latest contacts, as a shift register.
struct ContactLists {
  Ints size = 0;
  Ints latest[LISTED_CONTACTS] = {0, 0, 0, 0, 0, 0, 0, 0};

  HWY_INLINE void add(Ints other) {
    const Mask touched = other > -1;
    for (int k = LISTED_CONTACTS - 1; k > 0; --k) latest[k] = pick(touched, latest[k - 1], latest[k]);
    latest[0] = pick(touched, other, latest[0]);
    size = pick(touched, size + 1, size);
  }
};

template <bool kLayered>
HWY_INLINE void scan(const Frame& f, int32_t i, int32_t row, int32_t to) {
  const Lookers lookers(f, i, to);
  const Planar heading = f.heading.load(i);
  Floats nearest = lookers.radius * VISION_LENGTH;
  Ints ahead = -1;
  ContactLists contacts;
  // Candidates that touch no lane are overwritten, which spares a branch that cannot be predicted.
  Ints touching[kChunk];
  int32_t found = 0;
  const auto flush = [&] {
    for (int32_t k = 0; k < found; ++k) contacts.add(touching[k]);
    found = 0;
  };

  Candidates(f, i, to).for_each_run([&](int32_t start, int32_t end) {
    Ints other = start;
    for (int32_t j = start; j < end;) {
      const int32_t stop = end - j < kChunk - found ? end : j + kChunk - found;
      for (; j < stop; ++j) {
        const Body body = f.body_at(j);
        const Planar offset = body.position - lookers.position;
        const Floats radius = body.radius;
        const Floats along = dot(heading, offset);
        const Floats gap = along - radius;
        Mask seen = (along > 0.0f) & (abs(cross(heading, offset)) < lookers.radius + radius) &
                    (gap < nearest);
        Mask touched = lookers.touches(offset, other, radius);
        if constexpr (kLayered) {
          seen = seen & lookers.share_floor(f, j);
          touched = touched & lookers.share_floor(f, j);
        }
        nearest = pick(seen, gap, nearest);
        ahead = pick(seen, other, ahead);
        touching[found] = pick(touched, other, Ints(-1));
        found += any(touched) ? 1 : 0;
        other = other + 1;
      }
      if (found > kChunk / 2) flush();
    }
  });
  flush();

  f.scratch(SCRATCH_AHEAD).store(row, ahead);
  f.scratch(SCRATCH_CONTACTS).store(row, contacts.size);
  for (int k = 0; k < LISTED_CONTACTS; ++k) {
    f.scratch(SCRATCH_CONTACT_LIST + k).store(row, contacts.latest[k]);
  }
}

}  // namespace

int32_t neighbours(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  if (f.flag(FLAG_LAYERED)) {
    for (int32_t i = from; i < to; i += kLanes) scan<true>(f, i, i - from, to);
  } else {
    for (int32_t i = from; i < to; i += kLanes) scan<false>(f, i, i - from, to);
  }
  return 0;
}

}  // namespace bustle::BUSTLE_ISA
