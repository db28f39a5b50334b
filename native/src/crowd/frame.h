// Named views of a crowd's tables, and the few formulas that several kernels share.
#ifndef BUSTLE_CROWD_FRAME_H
#define BUSTLE_CROWD_FRAME_H

#include "bustle/crowd_layout.h"
#include "bustle/crowd_model.h"
#include "kernel.h"
#include "simd.h"

namespace bustle::BUSTLE_ISA {

// Two columns that hold points on the ground.
struct PlanarColumn {
  Words x;
  Words z;

  HWY_INLINE Planar load(int32_t i) const { return {x.floats(i), z.floats(i)}; }
  HWY_INLINE Planar gather(Ints i) const { return {x.gather(i), z.gather(i)}; }
  HWY_INLINE void store(int32_t i, Planar value) const {
    x.store(i, value.x);
    z.store(i, value.z);
  }
  HWY_INLINE void scatter(Ints i, Planar value) const {
    x.scatter(i, value.x);
    z.scatter(i, value.z);
  }
};

struct Body {
  Planar position;
  Floats radius;
  Ints intent;
};

class Frame {
  const int64_t* words_;
  int32_t* scratch_;

  Words words_at(int64_t slot) const {
    return {at_address<int32_t>(words_[slot]), static_cast<uint32_t>(words_[slot + 1] - 1)};
  }

 public:
  Frame(const int64_t* words, int32_t* scratch) : words_(words), scratch_(scratch) {}

  int32_t integer(int slot) const { return static_cast<int32_t>(words_[slot]); }
  float real(int slot) const {
    const int32_t bits = integer(slot);
    return *reinterpret_cast<const float*>(&bits);
  }
  bool flag(int32_t bit) const { return (integer(FRAME_FLAGS) & bit) != 0; }

  Words table(int64_t number) const { return words_at(2 * number); }
  Words shelf(int64_t number) const { return words_at(FRAME_WORDS + 2 * number); }
  Words column(int64_t number, int64_t span = 1) const {
    const int64_t stride = integer(FRAME_STRIDE);
    return {table(TABLE_AGENTS).data + number * stride, static_cast<uint32_t>(span * stride - 1)};
  }
  Words bank(int number) const { return bank(integer(FRAME_BANK), number); }
  Words bank(int which, int number) const {
    return column(AGENT_BANKS + (which & 1) * BANK_COLUMNS + number);
  }
  Words scratch(int64_t number) const { return {scratch_ + number * CROWD_BATCH, CROWD_BATCH - 1}; }

  const float dt = real(FRAME_DT);
  const Words cells = table(TABLE_CELLS);
  const PlanarColumn position = {column(AGENT_X), column(AGENT_Z)};
  const PlanarColumn seen = {column(AGENT_SEEN_X), column(AGENT_SEEN_Z)};
  const Words seen_y = column(AGENT_SEEN_Y);
  const Words triangles = table(TABLE_TRIANGLES);
  const Words routes = table(TABLE_ROUTES);
  const Words marks = column(AGENT_MARK);
  const Words bodies = column(AGENT_BODIES, BODY_WORDS);
  const Words intent = column(AGENT_INTENT);
  const PlanarColumn heading = {bank(BANK_HEADING_X), bank(BANK_HEADING_Z)};
  const PlanarColumn waypoint = {bank(BANK_WAYPOINT_X), bank(BANK_WAYPOINT_Z)};
  const Words speed = bank(BANK_SPEED);
  const Words radius = bank(BANK_RADIUS);
  const Words top_speed = bank(BANK_TOP_SPEED);
  const Words triangle = bank(BANK_TRIANGLE);
  const Words state = bank(BANK_STATE);
  const PlanarColumn step = {scratch(SCRATCH_STEP_X), scratch(SCRATCH_STEP_Z)};
  const Words notes = scratch(SCRATCH_NOTES);

  // Cells are numbered row by row, and wrap round, so that their count follows the crowd's size and
  // not the level's. Agents that share a cell from afar only fail the tests of distance.
  HWY_INLINE Ints cell_of(Planar p) const {
    const Ints row = truncate((p.z - real(FRAME_MIN_Z)) * real(FRAME_ROWS_PER_METRE));
    return (row * integer(FRAME_CELL_ROW) + column_of(p.x)) & integer(FRAME_CELL_MASK);
  }
  HWY_INLINE Ints column_of(Floats x) const {
    return truncate((x - real(FRAME_MIN_X)) *
                    (real(FRAME_ROWS_PER_METRE) * float{CELLS_PER_REACH}));
  }

  HWY_INLINE Ints mark_of(Planar p) const {
    const float per_metre = real(FRAME_ROWS_PER_METRE) * float{MARKS_PER_REACH};
    return (truncate((p.x - real(FRAME_MIN_X)) * per_metre) & 0xFFFF) |
           shift_left<16>(truncate((p.z - real(FRAME_MIN_Z)) * per_metre));
  }

  HWY_INLINE Floats pace(Floats r, Floats top) const {
    return max(top * dt / r, dt * MIN_PACE_PER_SECOND);
  }

  HWY_INLINE Body body(Ints slot) const {
    const Records r = bodies.gather_records(slot * BODY_WORDS);
    return {{r.real(BODY_X), r.real(BODY_Z)}, r.real(BODY_RADIUS), r.word[BODY_INTENT]};
  }

  HWY_INLINE Body body_at(int32_t slot) const {
    const int32_t r = slot * BODY_WORDS;
    return {{bodies.float_at(r + BODY_X), bodies.float_at(r + BODY_Z)},
            bodies.float_at(r + BODY_RADIUS),
            bodies.data[r + BODY_INTENT]};
  }

  HWY_INLINE Records habits_of(Ints slot) const {
    return table(TABLE_HABITS).gather_records(bank(BANK_ID).gather_ints(slot) * HABIT_WORDS);
  }

  HWY_INLINE Records edge_of(Ints triangles_at, int edge) const {
    return triangles.gather_records(triangles_at * TRIANGLE_WORDS + edge * EDGE_WORDS);
  }
};

// The distance inside an edge, or the height of a triangle.
HWY_INLINE Floats plane_at(const Records& plane, Planar p) {
  return plane.real(0) * p.x + plane.real(1) * p.z + plane.real(2);
}

HWY_INLINE Planar unit(Planar a) { return a * (1.0f / max(length(a), TINY)); }

HWY_INLINE Floats longest_step(Floats pace) { return min(pace * STEP_PER_PACE, MAX_STEP); }

HWY_INLINE Planar capped(Planar a, Floats longest) {
  return a * min(longest / max(length(a), TINY), 1.0f);
}

HWY_INLINE Planar direction_of(Ints intent) {
  const Planar fractions = {to_floats(shift_right<22>(intent)),
                            to_floats(shift_right<22>(shift_left<10>(intent)))};
  return fractions * (1.0f / float{INTENT_ONE});
}

HWY_INLINE Mask in_mode(Ints state, int32_t mode) { return (state & MODE_MASK) == mode; }

HWY_INLINE Ints with_mode(Ints state, Ints mode) { return (state & ~MODE_MASK) | mode; }

// The state of agents that have reached their goal, and go on in `mode` unless they leave.
HWY_INLINE Ints arrive(Ints state, int32_t mode) {
  return with_mode(state | STATE_ARRIVED, pick(has(state, STATE_LEAVES), Ints(MODE_GONE), mode));
}

int32_t cell_keys(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);
int32_t cell_sort(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);
int32_t reorder(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);
int32_t waypoints(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);
int32_t neighbours(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);
int32_t avoidance(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);
int32_t contact_push(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);
int32_t walls(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);
int32_t contact_limit(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);
int32_t movement(const int64_t* words, int32_t* scratch, int32_t from, int32_t to);

}  // namespace bustle::BUSTLE_ISA

#endif
