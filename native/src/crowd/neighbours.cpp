// One scan of the cells round each agent finds the nearest in its vision box, and its contacts.
#include <initializer_list>

#include "crowd/candidates.h"
#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {
namespace {

// A key is the bits of a distance, with a candidate's place in its chunk as the lowest ones.
constexpr int32_t kChunk = 1 << VISION_TIE_BITS;

// Each lane's latest contacts, as a shift register.
struct ContactLists {
  Ints size = 0;
  Ints latest[LISTED_CONTACTS] = {0, 0, 0, 0, 0, 0, 0, 0};

  HWY_INLINE void add(Mask touched, Ints other) {
    for (int k = LISTED_CONTACTS - 1; k > 0; --k)
      latest[k] = pick(touched, latest[k - 1], latest[k]);
    latest[0] = pick(touched, other, latest[0]);
    size = pick(touched, size + 1, size);
  }
};

// The scan is bound by arithmetic, so it is a good time to fetch what later kernels will need.
HWY_INLINE void prefetch(const Frame& f, int32_t i) {
  for (const Words column : {f.intent, f.state, f.speed, f.triangle, f.waypoint.x, f.waypoint.z,
                             f.position.x, f.position.z, f.column(AGENT_KEY)}) {
    __builtin_prefetch(column.data + i, 0, 2);
  }
  for (const Words column : {f.seen.x, f.seen.z, f.radius, f.top_speed, f.heading.x, f.heading.z}) {
    __builtin_prefetch(&column.data[i + 2 * CROWD_ALIGN]);
  }
}

template <bool kLayered>
HWY_INLINE void scan(const Frame& f, int32_t i, int32_t row, int32_t to) {
  const Lookers lookers(f, i, to);
  const Planar heading = lookers.heading;
  Ints nearest = as_ints(lookers.sight) & -kChunk;
  Ints ahead = -1;
  ContactLists contacts;
  // Candidates that touch no lane are overwritten, which spares a branch that cannot be predicted.
  Mask touched_lanes[2 * kChunk];
  int32_t touched_slot[2 * kChunk];
  int32_t found = 0;
  const auto flush = [&] {
    for (int32_t k = 0; k < found; ++k) {
      contacts.add(touched_lanes[k] & (lookers.slot != touched_slot[k]), touched_slot[k]);
    }
    found = 0;
  };

  Candidates(f, lookers, to).for_each_run([&](int32_t start, int32_t end) {
    for (int32_t first = start; first < end; first += kChunk) {
      const int32_t stop = end - first < kChunk ? end : first + kChunk;
      Ints best = nearest;
      Ints place = 0;
      for (int32_t j = first; j < stop; ++j) {
        const Body body = f.body_at(j);
        const Planar offset = body.position - lookers.eye;
        Mask in_strip = abs(cross(heading, offset)) < lookers.radius + body.radius;
        Mask touched = lookers.touches(offset, body.radius);
        if constexpr (kLayered) {
          in_strip = in_strip & lookers.share_floor(f, j);
          touched = touched & lookers.share_floor(f, j);
        }
        // Read as unsigned, the keys of those behind are the largest.
        const Ints key = (as_ints(dot(heading, offset)) & -kChunk) | place;
        best = pick(in_strip, min_unsigned(best, key), best);
        place = place + 1;
        touched_lanes[found] = touched;
        touched_slot[found] = j;
        found += any(touched) ? 1 : 0;
      }
      ahead = pick(best < nearest, (best & (kChunk - 1)) + first, ahead);
      nearest = best & -kChunk;
      if (found > kChunk) flush();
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
  for (int32_t i = from; i < to; i += kLanes) {
    if (i % CROWD_ALIGN == 0) prefetch(f, i);
    if (f.flag(FLAG_LAYERED)) {
      scan<true>(f, i, i - from, to);
    } else {
      scan<false>(f, i, i - from, to);
    }
  }
  return 0;
}

}  // namespace bustle::BUSTLE_ISA
