// One scan of the cells round each agent finds the nearest in its vision box, and its contacts.
//
// Candidates come a window at a time. A rough test of each against the whole vector leaves every
// lane a few bits, and then all lanes take their own survivors at once for the exact tests.
#include <initializer_list>

#include "crowd/candidates.h"
#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {
namespace {

constexpr int32_t kWindow = 2 * kLanes;
constexpr int32_t kDistanceBits = -(1 << VISION_TIE_BITS);

// Each lane's latest contacts, as a shift register.
struct ContactLists {
  Ints size = 0;
  Ints latest[LISTED_CONTACTS] = {0, 0, 0, 0, 0, 0, 0, 0};

  HWY_INLINE void add(Mask touched, Ints other) {
    if (HWY_UNLIKELY(any(size > kUsual - 1))) shift(touched, kUsual, LISTED_CONTACTS);
    shift(touched, 1, kUsual);
    latest[0] = pick(touched, other, latest[0]);
    size = size + bits_if(touched, 1);
  }

 private:
  // Outside a jam, the later places stay empty.
  static constexpr int kUsual = LISTED_CONTACTS / 2;

  HWY_INLINE void shift(Mask touched, int from, int to) {
    for (int k = to - 1; k >= from; --k) latest[k] = pick(touched, latest[k - 1], latest[k]);
  }
};

// The marks that each looker might see or touch.
class Surroundings {
 public:
  HWY_INLINE Surroundings(const Frame& f, const Lookers& lookers) {
    const Floats largest_radius = f.real(FRAME_LARGEST_RADIUS);
    const Planar far = lookers.heading * lookers.sight;
    const Planar side =
        Planar{abs(lookers.heading.z), abs(lookers.heading.x)} * (lookers.radius + largest_radius);
    const Floats body = lookers.touch + largest_radius;
    const Planar margin = {CELL_MARGIN, CELL_MARGIN};
    const Planar low = {min(far.x - side.x, -body), min(far.z - side.z, -body)};
    const Planar high = {max(far.x + side.x, body), max(far.z + side.z, body)};
    low_ = f.mark_of(lookers.eye + low - margin);
    size_ = subtract_halves(f.mark_of(lookers.eye + high + margin), low_);
  }

  // Bit k of a lane is set if it holds marks[k]. Bits from `count` on are arbitrary.
  HWY_INLINE Ints holding(const int32_t* marks, int32_t count) const {
    constexpr int32_t kBurst = kLanes / 2;
    Ints bits = 0;
    for (int32_t first = (count - 1) & -kBurst; first >= 0; first -= kBurst) {
      bits = shift_left<kBurst>(bits);
#pragma GCC unroll 8
      for (int32_t k = 0; k < kBurst; ++k) {
        bits = add_bits_if(halves_within(subtract_halves(marks[first + k], low_), size_), bits,
                           1 << k);
      }
    }
    return bits;
  }

 private:
  Ints low_;
  Ints size_;
};

// Reads the exponent of a power of two.
HWY_INLINE Ints place_of(Ints bit) { return (shift_right<23>(as_ints(to_floats(bit))) + 1) & 31; }

// The scan waits for little, so it is a good time to fetch what later kernels will need.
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
  const Candidates candidates(f, i, to);
  const Lookers lookers(f, i, to);
  const Surroundings surroundings(f, lookers);
  Ints nearest = as_ints(lookers.sight) & kDistanceBits;
  Ints ahead = -1;
  ContactLists contacts;

  candidates.for_each_run([&](int32_t start, int32_t end) {
    for (int32_t first = start; first < end; first += kWindow) {
      const int32_t count = end - first < kWindow ? end - first : kWindow;
      Ints bits = surroundings.holding(f.marks.data + first, count) &
                  static_cast<int32_t>(~0U >> (32 - count));
      bits = pick(lookers.slot < to, without_bit(bits, lookers.slot - first), 0);
      const Window x(f.seen.x, first);
      const Window z(f.seen.z, first);
      const Window radii(f.radius, first);
      do {
        Mask live = bits != 0;
        const Ints place = place_of(bits & (0 - bits));
        bits = bits & (bits - 1);
        const Planar offset = Planar{x.floats(place), z.floats(place)} - lookers.eye;
        const Floats radius = radii.floats(place);
        if constexpr (kLayered) {
          live = live & lookers.share_floor(Window(f.seen_y, first).floats(place));
        }
        // Read as unsigned, the distances of those behind are the largest.
        const Ints distance = as_ints(dot(lookers.heading, offset)) & kDistanceBits;
        const Mask nearer = live & below_unsigned(distance, nearest) &
                            (abs(cross(lookers.heading, offset)) < lookers.radius + radius);
        nearest = pick(nearer, distance, nearest);
        ahead = pick(nearer, place + first, ahead);
        contacts.add(live & lookers.touches(offset, radius), place + first);
      } while (any(bits != 0));
    }
  });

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
