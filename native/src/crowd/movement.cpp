// Movement: takes the step, keeps the agent on its triangle, and settles one that is held up.
#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {
namespace {

// Returns the agents whose arrival Java has yet to hear of.
HWY_INLINE Mask note_progress(const Frame& f, int32_t i, int32_t row, Planar step) {
  Ints state = f.state.ints(i);
  const Ints intent = f.intent.ints(i);
  const Ints notes = f.notes.ints(row);
  const Floats top = f.top_speed.floats(i);
  const Mask slow =
      ~has(intent, INTENT_STILL) & (dot(step, direction_of(intent)) < top * (f.dt * SLOW_PROGRESS));

  const Mask on_right = has(state, STATE_RIGHT);
  const Mask walled =
      (on_right & has(notes, NOTE_WALL_RIGHT)) | (~on_right & has(notes, NOTE_WALL_LEFT));
  state =
      state ^ bits_if(slow & walled & has(state, TIMER_FULL << STATE_DETOUR_SHIFT), STATE_RIGHT);

  // One that a wall keeps from going round someone who stands, goes through.
  const Mask shoves =
      slow & has(notes, NOTE_STANDER) & has(notes, NOTE_WALL_LEFT | NOTE_WALL_RIGHT);
  state = state | bits_if(shoves, TIMER_FULL << STATE_DETOUR_SHIFT);

  Mask stuck = slow & (in_mode(state, MODE_CLOSING) | has(notes, NOTE_BUMPED));
  if (HWY_UNLIKELY(f.flag(FLAG_HABITS))) {
    // One that is slowed only by its own limits is not held up.
    const Records habits = f.habits_of(counting_from(i));
    const Mask limited = habits.real(HABIT_TURN_RATE) + habits.real(HABIT_ACCELERATION) > 0.0f;
    stuck = stuck & (~limited | (notes != 0) | (f.scratch(SCRATCH_CONTACTS).ints(row) > 0));
  }
  const Ints rate = truncate(f.pace(f.radius.floats(i), top) * TIMER_PER_PACE) + 1;
  const Ints before = shift_right<STATE_STUCK_SHIFT>(state) & TIMER_FULL;
  const Ints timer = pick(stuck, min(before + rate, TIMER_FULL),
                          pick(slow, before, max(before - shift_right<2>(rate) - 1, 0)));
  state = (state & ~(TIMER_FULL << STATE_STUCK_SHIFT)) | shift_left<STATE_STUCK_SHIFT>(timer);
  state = pick(stuck & (timer == TIMER_FULL), arrive(state, MODE_STILL), state);
  f.state.store(i, state);
  return (state & (STATE_ARRIVED | STATE_REPORTED)) == STATE_ARRIVED;
}

// The triangle across the edge that a point is farthest outside, or -1. That edge holds the
// triangle's nearest point, and no wall is that near, so crossing it never leaves the floor.
HWY_INLINE Ints next_triangle(const Frame& f, Ints triangle, Planar p) {
  Floats lowest = 0.0f;
  Ints next = -1;
  for (int edge = 0; edge < 3; ++edge) {
    const Records line = f.edge_of(triangle, edge);
    const Floats inside = plane_at(line, p);
    next = pick(inside < lowest, line.word[EDGE_NEXT], next);
    lowest = min(inside, lowest);
  }
  return next;
}

HWY_INLINE void relocate(const Frame& f, Ints slot) {
  const Planar p = f.position.gather(slot);
  Ints triangle = f.triangle.gather_ints(slot);
  for (int step = 0; step < LOCATE_STEPS; ++step) {
    const Ints next = next_triangle(f, triangle, p);
    if (!any(next > -1)) break;
    triangle = pick(next > -1, next, triangle);
  }
  f.triangle.scatter(slot, triangle);
  if (f.flag(FLAG_PORTALS)) f.state.scatter(slot, f.state.gather_ints(slot) | STATE_DUE);
}

}  // namespace

int32_t movement(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  Worklist<CROWD_BATCH> crossing;
  int32_t arrivals = 0;
  for (int32_t i = from; i < to; i += kLanes) {
    const Ints slot = counting_from(i);
    const Planar step = f.step.load(i - from);
    const Planar p = f.seen.load(i) + step;
    f.position.store(i, p);
    arrivals += count((slot < to) & note_progress(f, i, i - from, step));
    const Ints next = next_triangle(f, f.triangle.ints(i), p);
    f.triangle.store(i, pick(next > -1, next, f.triangle.ints(i)));
    crossing.add((slot < to) & (next > -1), i);
  }
  crossing.for_each([&](Ints slot, Mask) { relocate(f, slot); });

  if (!f.flag(FLAG_SLOPED)) return arrivals;
  for (int32_t i = from; i < to; i += kLanes) {
    const Ints record = f.triangle.ints(i) * TRIANGLE_WORDS + TRIANGLE_HEIGHT;
    f.column(AGENT_Y).store(i, plane_at(f.triangles.gather_records(record), f.position.load(i)));
  }
  return arrivals;
}

}  // namespace bustle::BUSTLE_ISA
